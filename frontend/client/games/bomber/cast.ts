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

  isFriend(view: View, player: number): boolean {
    return this.own !== null && view.sides[this.own] === view.sides[player];
  }

  isWinning(view: View): boolean {
    return this.own !== null && view.sides[this.own] === view.winner;
  }

  title(view: View): string {
    if (view.contest === "survival") return `Wave ${view.round}`;
    if (view.contest === "level") return "Beat the bots";
    if (view.most_rounds === 1) return "One round";
    return view.round === view.most_rounds ? "Final round" : `Round ${view.round}`;
  }

  /** How a decided round went. */
  verdict(view: View): string {
    if (view.contest === "level") return view.winner === 0 ? "Arena cleared!" : "Knocked out";
    if (view.contest === "survival") {
      if (view.winner === 0) return "Wave cleared!";
      return ["Game over", "Last life!"][view.lives] ?? `${view.lives} lives left`;
    }
    if (view.most_rounds === 1) return this.triumph(view, view.winner, "");
    const most = Math.max(...view.wins);
    const leader = view.wins.indexOf(most);
    // Any other ending turns on a tie-break or on who left, which the results then explain.
    return view.over && leader === view.winner && leader === view.wins.lastIndexOf(most)
      ? this.triumph(view, leader, " the match")
      : this.triumph(view, view.winner, " the round");
  }

  /** What knocked this browser's player out. */
  undoing(view: View, by: number): string {
    if (by === this.own) return "Your own bomb got you.";
    return by in view.sides ? `${this.nameOf(view, by)} got you.` : "A wall fell on you.";
  }

  private triumph(view: View, side: number, prize: string): string {
    if (!view.sides.includes(side)) return `Nobody wins${prize}`;
    if (this.inTeams) return `${TEAMS[side]} team wins${prize}`;
    return side === this.own ? `You win${prize}!` : `${this.nameOf(view, side)} wins${prize}`;
  }
}

/** One of the bots that a solo mode brings, which have no seat. */
export function isRival(view: View, player: number): boolean {
  return view.contest !== "rounds" && player > 0;
}
