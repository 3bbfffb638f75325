import type { Flaw, Setting } from "../generated/blueprint";
import { toggle } from "../kit/controls";
import { element, setText } from "../kit/dom";
import { oneOf, sequenceOf, severalOf } from "./choices";
import { type Control, slider } from "./numbers";
import { part } from "./page";
import type { Saver } from "./saver";
import type { Work } from "./work";

type Chosen = (value: unknown, isMoving?: boolean) => void;

/** Adds a control for one of the blueprint's settings, which shows its own flaws. */
export function offerSetting(setting: Setting, work: Work, saver: Saver): void {
  const { name, kind, label, hint } = setting;
  const control = controlFor(setting, (value, isMoving) => {
    work.set({ [name]: value }, setting);
    if (!isMoving) work.settle();
  });
  const problem = element("p", { class: "errorlist small" });
  const box = element(
    "fieldset",
    { class: "setting", "data-setting": name, "data-kind": kind, tabindex: -1 },
    element("legend", { class: kind === "switch" && "visually-hidden" }, label),
    hint && element("p", { class: "helptext" }, hint),
    control.element,
    problem,
  );
  part("[data-settings]").append(box);

  let shown: unknown;
  const showValue = () => {
    const value = work.draft.content[name];
    if (value !== shown) control.show(value as never);
    shown = value;
  };
  const showFlaws = () => {
    const flaws = saver.desk.report.flaws.filter((flaw: Flaw) => flaw.setting === name);
    setText(problem, flaws.map((flaw) => flaw.message).join(" "));
    box.toggleAttribute("data-flawed", flaws.length > 0);
  };
  work.on("changed", showValue);
  saver.on("desk", showFlaws);
  showValue();
  showFlaws();
}

export function pointAtSetting(name: string): void {
  const box = part(`[data-setting="${name}"]`);
  box.scrollIntoView({ block: "center" });
  box.focus();
}

function controlFor(setting: Setting, chosen: Chosen): Control<never> {
  switch (setting.kind) {
    case "number":
      return slider(setting.label, setting.least, setting.most, chosen);
    case "switch":
      return onOrOff(setting.label, chosen);
    case "one":
      return oneOf(setting, chosen);
    case "several":
      return severalOf(setting, chosen);
    case "sequence":
      return sequenceOf(setting, chosen);
  }
}

function onOrOff(label: string, chosen: Chosen): Control<boolean> {
  const control = toggle(label, false, chosen);
  return {
    element: control,
    show(isOn) {
      (control.querySelector("input") as HTMLInputElement).checked = isOn;
    },
  };
}
