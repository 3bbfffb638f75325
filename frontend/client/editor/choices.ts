/** Controls for settings that choose among options. */
import type { Option, Setting } from "../generated/blueprint";
import { button } from "../kit/controls";
import { announce, element } from "../kit/dom";
import { render } from "../kit/render";
import type { Control } from "./numbers";

export function oneOf(setting: Setting, chosen: (value: string) => void): Control<string> {
  const { group, inputs } = chipsOf(setting, "radio");
  group.onchange = (event) => chosen((event.target as HTMLInputElement).value);
  return {
    element: group,
    show(value) {
      for (const input of inputs) input.checked = input.value === value;
    },
  };
}

export function severalOf(setting: Setting, chosen: (values: string[]) => void): Control<string[]> {
  const { group, inputs } = chipsOf(setting, "checkbox");
  const none = button("small", "None", () => chosen([]));
  if (setting.least === 0) group.append(none);
  group.onchange = () => chosen(inputs.filter((it) => it.checked).map((it) => it.value));
  return {
    element: group,
    show(values) {
      for (const input of inputs) {
        input.checked = values.includes(input.value);
        input.disabled = values.length === (input.checked ? setting.least : setting.most);
      }
    },
  };
}

export function sequenceOf(
  setting: Setting,
  chosen: (values: string[]) => void,
): Control<string[]> {
  let current: string[] = [];
  const list = element("ol", { class: "chips sequence", "data-sequence": true });
  const adders = setting.options.map((option) => {
    const add = () => {
      chosen([...current, option.value]);
      announce(`Added ${option.label}`);
    };
    return button("small", faceOf(option), add, {
      "aria-label": `Add ${option.label}`,
      title: option.label,
    });
  });
  const summary = element("summary", {}, "Add to the list");
  const shelf = element(
    "details",
    { open: adders.length < 12 },
    summary,
    element("div", { class: "chips" }, ...adders),
  );
  const item = (value: string, index: number) => {
    const option = setting.options.find((it) => it.value === value) as Option;
    const remove = () => {
      if (index === current.length - 1) summary.focus();
      chosen(current.toSpliced(index, 1));
    };
    const cross = element("span", { class: "muted" }, "×");
    const attributes = {
      "aria-label": `Remove ${option.label}, number ${index + 1}`,
      disabled: current.length <= setting.least,
    };
    return element("li", {}, button("small", [faceOf(option), cross], remove, attributes));
  };
  return {
    element: element("div", {}, list, shelf),
    show(values) {
      current = values;
      render(list, ...values.map(item));
      for (const adder of adders) adder.disabled = values.length >= setting.most;
    },
  };
}

function chipsOf({ name, options }: Setting, type: "radio" | "checkbox") {
  const group = element("div", { class: "chips" });
  const inputs = options.map((option) => {
    const { value, label } = option;
    const input = element("input", { type, name: `setting-${name}`, value, "aria-label": label });
    group.append(element("label", { class: "chip", title: label }, input, faceOf(option)));
    return input;
  });
  return { group, inputs };
}

function faceOf({ label, picture }: Option): HTMLElement | string {
  if (!picture.length) return label;
  const rows = picture.map((row) =>
    element("span", {}, ...[...row].map((mark) => element("i", { "data-filled": mark === "#" }))),
  );
  return element("span", { class: "shape", "aria-hidden": "true" }, ...rows);
}
