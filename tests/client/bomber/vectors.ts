import { execFileSync } from "node:child_process";
import type { Heading } from "../../../frontend/client/games/bomber/arena";
import type { Action, View } from "../../../frontend/client/generated/bomber";

type Step = [number, number, Heading, number, number[], number, number, number];

export interface Journey {
  inputs: Action[];
  /** By tick. */
  views: View[];
}

/** Made afresh by the Python rules on every run, so that the two copies cannot drift apart. */
export const VECTORS: {
  measures: Record<string, number>;
  steps: Step[];
  journeys: Record<string, Journey>;
} = JSON.parse(
  execFileSync(".venv/bin/python", ["-m", "tests.rules.bomber.vectors"], {
    encoding: "utf8",
    maxBuffer: 2 ** 26,
  }),
);
