import type { GameEvent, View } from "../../generated/bomber";
import { element, setFlag, setText } from "../../kit/dom";
import { later } from "../../kit/later";
import { markLearned, needsLesson } from "../../kit/preferences";
import { type Bomb, bombsOf, powersOf, SPAN, TICK_MILLIS } from "./arena";
import { ICONS, lookOf, picture } from "./art/shapes";
import type { Cast } from "./cast";

const LESSON = "bomber";
const HURRY_SECONDS = 10;
const GO_SHOWN = 8;

/** The words and figures around the arena. */
export class Hud {
  private readonly title = element("b");
  private readonly lives = element("span", { class: "bomber-lives", role: "img" });
  private readonly walls = element("span", { class: "bomber-walls" });
  private readonly score = element("b", { class: "bomber-score" });
  readonly status = element(
    "div",
    { class: "bomber-status" },
    this.title,
    this.lives,
    this.walls,
    this.score,
  );
  readonly roster = element("ul", { class: "bomber-roster", "aria-label": "Players" });
  private readonly powers = element("ul", { class: "bomber-powers", "aria-label": "Your powers" });
  private readonly hint = element("p", { class: "bomber-hint" });
  readonly advice = element("div", { class: "bomber-advice" }, this.powers, this.hint);
  readonly banner = element("p", { class: "bomber-banner" });
  private learning = needsLesson(LESSON);
  private undoing = "";

  /** Without `before`, everything is written afresh. */
  show(view: View, cast: Cast, before?: View, events: readonly GameEvent[] = []): void {
    if (view.starts_at !== before?.starts_at) this.undoing = "You are out of this round.";
    for (const event of events) {
      if (event.kind === "fell" && event.player === cast.own)
        this.undoing = cast.undoing(view, event.by);
    }
    const changed = (...fields: (keyof View)[]) =>
      fields.some((field) => view[field] !== before?.[field]);
    const surviving = view.contest === "survival";
    if (changed("round")) setText(this.title, cast.title(view));
    if (changed("score")) setText(this.score, surviving ? view.score.toLocaleString() : "");
    setText(this.banner, callFor(view, cast));
    if (!view.decided || !before) this.showWalls(view);
    if (changed("lives")) {
      this.lives.hidden = !surviving;
      this.lives.textContent = "♥".repeat(view.lives);
      this.lives.setAttribute("aria-label", `Lives: ${view.lives}`);
    }
    if (changed("alive", "wins", "rival_skill")) {
      const chips = () => view.alive.map((_, player) => chip(view, cast, player));
      later(() => this.roster.replaceChildren(...chips()));
    }
    setFlag(this.advice, "hidden", cast.own === null);
    if (cast.own !== null) setText(this.hint, this.hintFor(view, cast.own));
    const { own } = cast;
    if (own !== null && view.powers[own] !== before?.powers[own])
      later(() => this.powers.replaceChildren(...tally(view, own)));
  }

  private hintFor(view: View, own: number): string {
    if (!view.alive[own]) return this.undoing;
    const outlived = (bomb: Bomb) => bomb.owner === own && bomb.due < view.tick;
    if (this.learning && bombsOf(view).some(outlived)) {
      this.learning = false;
      markLearned(LESSON);
    }
    return this.learning ? "Drop a bomb by a crate, then get out of the red." : "";
  }

  private showWalls({ closes_at, starts_at, tick }: View): void {
    const seconds = Math.ceil(((closes_at - Math.max(tick, starts_at)) * TICK_MILLIS) / 1000);
    setText(this.walls, seconds > 0 ? `Walls in ${seconds} s` : "Walls closing");
    setFlag(this.walls, "data-hurry", seconds <= HURRY_SECONDS);
  }
}

function callFor(view: View, cast: Cast): string {
  if (view.decided) return cast.verdict(view);
  if (view.tick < view.starts_at) return cast.title(view);
  const since = view.tick - view.starts_at;
  return view.starts_at > 0 && since < GO_SHOWN ? "Go!" : "";
}

function chip(view: View, cast: Cast, player: number): HTMLElement {
  const wins = view.wins[view.sides[player] ?? 0] ?? 0;
  const look = lookOf(view, player);
  const out = !view.alive[player];
  const spoken = `, ${look.name}${out ? ", out" : ""}`;
  return element(
    "li",
    { "data-own": player === cast.own, "data-out": out },
    picture(look),
    element(
      "span",
      { class: "bomber-who" },
      element("bdi", {}, cast.nameOf(view, player)),
      element("span", { class: "visually-hidden" }, spoken),
      element(
        "small",
        {},
        cast.isBot(view, player) && element("em", {}, "BOT"),
        cast.inTeams && element("span", {}, cast.teamOf(view, player)),
        view.contest === "rounds" &&
          wins > 0 &&
          element("b", { role: "img", "aria-label": `Rounds won: ${wins}` }, "★".repeat(wins)),
      ),
    ),
  );
}

function tally(view: View, player: number): HTMLElement[] {
  const { bombs, reach, stride, kicks } = powersOf(view, player);
  const pace = ((stride * 1000) / TICK_MILLIS / SPAN).toFixed(1);
  const held = [
    [ICONS.b, String(bombs)],
    [ICONS.r, String(reach)],
    [ICONS.s, pace],
    [ICONS.k, kicks ? "yes" : "no"],
  ] as const;
  return held.map(([icon, amount]) =>
    element("li", {}, picture(icon), `${icon.name} `, element("b", {}, amount)),
  );
}
