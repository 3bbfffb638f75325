import type { Action, GameEvent, View } from "../../generated/puzzle";
import type { GameClient } from "../contract";
import { PuzzleBoard } from "./board";
import "./puzzle.css";

export default {
  theme: {
    backdrop: `radial-gradient(circle 75vmax at 50% 45%, #b44cff80, #2a0b5e59 55%, #16053a),
      repeating-conic-gradient(at 50% 45%, #6a22c9 0 7.5deg, #4c169e 7.5deg 15deg)`,
    panel: "#2a1060",
    text: "#fff6dc",
    accent: "#ffd21f",
    onAccent: "#2a0b5e",
  },
  keys: "1, 2 or 3 takes a piece, the arrows move it, and Enter drops it.",
  finale: 1900,
  mount: (host) => new PuzzleBoard(host),
} satisfies GameClient<View, Action, GameEvent>;
