/** Controls for whole numbers. Whatever is typed, they give only numbers within their range. */
import { button } from "../kit/controls";
import { element } from "../kit/dom";

/** Past this many steps, a slider is too coarse to be of use. */
const LONGEST_SLIDER = 300;

export interface Control<Value> {
  readonly element: HTMLElement;
  show(value: Value): void;
}

export function stepper(
  label: string,
  least: number,
  most: number,
  chosen: (value: number) => void,
): Control<number> {
  const box = numberBox(label, least, most, chosen);
  const step = (sign: string, verb: string, by: number) =>
    button("square", sign, () => chosen(heldIn(box.element.valueAsNumber + by, least, most)), {
      "aria-label": `${verb} ${label.toLowerCase()}`,
    });
  const parts = [step("−", "Decrease", -1), box.element, step("+", "Increase", 1)];
  return { element: element("div", { class: "stepper" }, ...parts), show: box.show };
}

/** `chosen` is told whether the slider is still being dragged. */
export function slider(
  label: string,
  least: number,
  most: number,
  chosen: (value: number, isMoving?: boolean) => void,
): Control<number> {
  if (most - least > LONGEST_SLIDER) return stepper(label, least, most, chosen);
  const box = numberBox(label, least, most, chosen);
  const track = element("input", { type: "range", min: least, max: most, "aria-label": label });
  track.oninput = () => chosen(track.valueAsNumber, true);
  track.onchange = () => chosen(track.valueAsNumber);
  return {
    element: element("div", { class: "slider" }, track, box.element),
    show(value) {
      track.valueAsNumber = value;
      box.show(value);
    },
  };
}

function numberBox(label: string, least: number, most: number, chosen: (value: number) => void) {
  const attributes = { type: "number", inputmode: "numeric", min: least, max: most };
  const box = element("input", { ...attributes, "aria-label": label });
  let shown = least;
  const show = (value: number) => {
    shown = value;
    box.valueAsNumber = value;
  };
  box.onchange = () => {
    show(Number.isNaN(box.valueAsNumber) ? shown : heldIn(box.valueAsNumber, least, most));
    chosen(shown);
  };
  return { element: box, show };
}

function heldIn(value: number, least: number, most: number): number {
  return Math.min(Math.max(Math.round(value), least), most);
}
