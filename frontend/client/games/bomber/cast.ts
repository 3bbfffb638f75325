/** Who is who, and the words for how things stand. */
import type { View } from "../../generated/bomber";
import type { SeatInfo } from "../../generated/protocol";

const RIVALS: Record<NonNullable<View["rival_skill"]>, string> = {
  asleep: "Dozer",
  baseline: "Drifter",
  easy: "Rookie",
  normal: "Sapper",
  hard: "Ace",
};
const TEAMS = ["Blue", "Pink"];

export class Cast {
  constructor(
    private readonly seats: readonly SeatInfo[],
    /** This browser's player. */
    readonly own: number | null,
    readonly inTeams: boolean,
  ) {}

  isBot(view: View, player: number): boolean {
    return Boolean(this.seats[player]?.bot) || isRival(view, player);
  }

  nameOf(view: View, player: number): string {
    if (player === this.own) return "You";
    if (view.rival_skill && isRival(view, player)) return RIVALS[view.rival_skill];
    return this.seats[player]?.name ?? "Player";
  }

  teamOf(view: View, player: number): string {
    return TEAMS[view.sides[player] ?? 0] ?? "";
  }

  isWinning(view: View): boolean {
    return this.own !== null && view.sides[this.own] === view.winner;
  }

  title(view: View): string {
    if (view.contest === "survival") return `Wave ${view.round}`;
    if (view.contest === "level") return "Beat the bots";
    return view.most_rounds > 1 ? `Round ${view.round}` : "One round";
  }

  /** How a decided round went. */
  verdict(view: View): string {
    if (view.contest === "level") return view.winner === 0 ? "Arena cleared!" : "Knocked out";
    if (view.contest === "survival") {
      if (view.winner === 0) return "Wave cleared!";
      return ["Game over", "Last life!"][view.lives] ?? `${view.lives} lives left`;
    }
    const prize = view.most_rounds > 1 ? " the round" : "";
    if (!view.sides.includes(view.winner)) return `Nobody wins${prize}`;
    if (this.inTeams) return `${TEAMS[view.winner]} team wins${prize}`;
    return this.isWinning(view)
      ? `You win${prize}!`
      : `${this.nameOf(view, view.winner)} wins${prize}`;
  }
}

/** One of the bots that a solo mode brings, which have no seat. */
export function isRival(view: View, player: number): boolean {
  return view.contest !== "rounds" && player > 0;
}
