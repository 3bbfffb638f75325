import { pageData } from "../kit/dom";

/** The server's limits that a room's page states to its players. */
export const LIMITS = pageData<{ chat_characters: number; seat_held_millis: number }>("limits");
