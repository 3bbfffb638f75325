import type { Table } from "./contract";

/** A table at which nobody plays: for spectators, replays and previews. */
export function watchingTable(
  match: Pick<Table<unknown>, "mode" | "level" | "seats" | "time">,
): Table<unknown> {
  return {
    ...match,
    seat: null,
    active: false,
    pending: [],
    roundTrip: 0,
    send() {},
    restart() {},
  };
}
