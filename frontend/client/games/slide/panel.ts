/** The page around the canvas: header, frame, hint and D-pad. */
import { element, setFlag, setText, setValue } from "../../kit/dom";
import { pulser } from "../../kit/pulse";
import { counted } from "../../room/format";
import type { Controls } from "./controls";
import { type Pilot, presentsEnding } from "./pilot";
import { isWon } from "./position";
import { describe, endsPack, hintFor, isTrapped, LESSON, TRAPPED } from "./words";

class Stat {
  private readonly label = element("span");
  private readonly value: HTMLElement;
  private readonly pulse: () => void;
  private shown: number | undefined;
  readonly card: HTMLElement;

  constructor(name: string) {
    this.value = element("b", { "data-stat": name });
    this.pulse = pulser(this.value, 1.35, 180);
    this.card = element("p", { class: "slide-stat" }, this.label, this.value);
  }

  show(label: string, value: number): void {
    setText(this.label, label);
    if (value === this.shown) return;
    this.shown = value;
    setText(this.value, value);
    this.pulse();
  }
}

export class Panel {
  readonly root: HTMLElement;
  readonly ice = element("div", { class: "slide-ice", role: "img" });
  private readonly moves = new Stat("moves");
  private readonly level = new Stat("level");
  private readonly name = element("span");
  private readonly par = element("b");
  private readonly hint = element("p", { class: "slide-hint" });
  private readonly notice = element("p", { class: "slide-notice", hidden: true });
  private readonly verdict = element("div", { class: "slide-verdict", hidden: true });
  private starsShown: readonly number[] = [];

  constructor(private readonly buttons: Controls["buttons"]) {
    const { up, left, down, right, undo, skip, reset } = buttons;
    const title = element(
      "div",
      { class: "slide-title" },
      element("h2", {}, "BLOCK SLIDE"),
      element("p", {}, "ICE GRID PUZZLE"),
    );
    const frame = element("div", { class: "slide-frame" }, this.ice, this.notice, this.verdict);
    const pad = { class: "slide-pad", role: "group", "aria-label": "Movement controls" };
    const column = element(
      "div",
      { class: "slide-column" },
      element("div", { class: "slide-header" }, title, this.moves.card, this.level.card, reset),
      element("p", { class: "slide-caption" }, this.name, this.par),
      element("div", { class: "slide-well" }, frame),
      this.hint,
      element("div", pad, up, left, down, right, undo, skip),
    );
    this.root = element("div", { class: "slide" }, column);
  }

  showCounts({ table, view, position }: Pilot): void {
    this.moves.show("MOVES", (position ?? view).moves);
    if (table.mode.uses_level) this.level.show("LEVEL", table.level?.number ?? 1);
    else this.level.show("SOLVED", position?.solved ?? view.score);
  }

  showWords(pilot: Pilot, teaching: boolean): void {
    const { table, view, position } = pilot;
    const { level } = table;
    const seated = table.seat !== null;
    this.root.classList.toggle("slide-watching", !seated);
    this.root.classList.toggle("slide-leaving", pilot.restarting);
    this.root.classList.toggle("slide-won", position !== null && isWon(position));

    if (table.mode.uses_level) {
      setText(this.name, [level?.pack_name, level?.name].filter(Boolean).join(" · "));
    } else {
      setText(this.name, `Sprint · Level ${(position?.finished ?? view.stars.length) + 1}`);
    }
    setText(this.par, position?.rink.par ? `Par ${position.rink.par}` : "");
    setText(this.hint, hintFor(pilot));
    setValue(
      this.ice,
      "aria-label",
      position ? describe(position) : `${counted(view.score, "level")} solved`,
    );

    const { undo, skip } = this.buttons;
    const trapped = position !== null && isTrapped(position);
    setFlag(this.notice, "hidden", !seated || view.over || !(trapped || teaching));
    setText(this.notice, trapped ? TRAPPED : LESSON);
    setValue(undo, "aria-disabled", String(!position?.trail.length || isWon(position)));
    setValue(skip, "aria-disabled", String(!pilot.maySkip));
    setFlag(skip, "hidden", table.mode.uses_level);
    this.showVerdict(pilot);
  }

  private showVerdict({ table, view }: Pilot): void {
    const stars = table.mode.uses_level ? (view.stars[0] ?? 0) : 0;
    setFlag(this.verdict, "hidden", !stars);
    // Building it again would play its entrance again.
    if (!stars || view.stars === this.starsShown) return;
    this.starsShown = view.stars;
    const row = { class: "slide-stars", role: "img", "aria-label": `${stars} of 3 stars` };
    const glyphs = [1, 2, 3].map((star) =>
      element("span", { class: star > stars && "slide-missed" }, star > stars ? "☆" : "★"),
    );
    const allClear = presentsEnding(table.mode) && endsPack(table.level);
    this.verdict.replaceChildren(
      element("strong", {}, allClear ? "ALL CLEAR" : stars === 3 ? "PERFECT" : "CLEAR"),
      element("p", row, ...glyphs),
      element("p", {}, `${counted(view.moves, "move")} · par ${view.rink?.par}`),
    );
    if (allClear && table.seat !== null) this.verdict.append(waysOnward());
  }
}

function waysOnward(): HTMLElement {
  return element(
    "p",
    { class: "slide-onward" },
    element("a", { class: "button small primary", href: "/levels/slide/" }, "More levels"),
    element("a", { class: "button small", href: "/play/slide/?mode=sprint" }, "Sprint"),
  );
}
