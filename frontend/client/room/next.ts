/** Words for what a room plays next, and what it is waiting for. */
import type { RoomState } from "../generated/protocol";
import type { LiveMatch } from "../net/match";
import type { Session } from "../net/session";
import { modeOf, titleOf } from "./catalogue";
import { counted, listed } from "./format";
import { isFinished, roundText, seated } from "./people";

const MOST_NAMES = 2;

export function nextText(room: RoomState): string {
  const { party, choice, level } = room;
  const title = titleOf(choice.game);
  if (party && !isFinished(party)) return `${roundText(party)}: ${title}`;
  return `${title}: ${level?.name ?? modeOf(choice)?.name}`;
}

export function isRematch({ party, choice }: RoomState, { sync }: LiveMatch): boolean {
  return !party && choice.game === sync.game && choice.mode === sync.mode.id;
}

export function missingPlayers(room: RoomState): number {
  return Math.max(0, (modeOf(room.choice)?.seats[0] ?? 0) - seated(room).length);
}

/** Whether a quick match has yet to find anyone to play against. */
export function isSearching(room: RoomState): boolean {
  return room.kind === "quick" && !room.playing && missingPlayers(room) > 0;
}

export function waitingText({ you, startsAt }: Session, room: RoomState): string {
  if (room.playing) return "A match is under way.";
  if (startsAt !== null) {
    return `Starting in ${Math.max(0, Math.ceil((startsAt - performance.now()) / 1000))}…`;
  }
  const missing = missingPlayers(room);
  if (isSearching(room)) return "Looking for players…";
  if (missing) return `Waiting for ${counted(missing, "more player")}.`;
  const slow = seated(room).filter(({ ready, bot }) => !ready && !bot);
  if (slow.length === 0) return "Everyone is ready.";
  if (slow.length > MOST_NAMES) return `Waiting for ${slow.length} players to get ready.`;
  return `Waiting for ${listed(slow.map(({ id, name }) => (id === you ? "you" : name)))}.`;
}

/** Calls `draw` whenever the room changes, and often enough to count down to its start. */
export function onRoomChange(session: Session, draw: (room: RoomState) => void): void {
  session.on("room", draw);
  setInterval(() => session.room && session.startsAt !== null && draw(session.room), 250);
}
