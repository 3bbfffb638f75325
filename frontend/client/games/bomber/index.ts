import type { Action, GameEvent, View } from "../../generated/bomber";
import type { GameClient } from "../contract";
import { BomberBoard } from "./board";
import "./bomber.css";

export default {
  theme: {
    backdrop: "var(--bomber-night)",
    panel: "#1d1940",
    text: "#f6f2ff",
    accent: "#ffb54d",
    onAccent: "#2a1600",
  },
  keys: "Arrows or WASD move, and Space or Enter drops a bomb.",
  finale: 1700,
  mount: (host) => new BomberBoard(host),
} satisfies GameClient<View, Action, GameEvent>;
