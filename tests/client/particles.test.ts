import type { InstancedMesh } from "three";
import { expect, test, vi } from "vitest";
import { prefersStillness } from "../../frontend/client/kit/preferences";
import { Particles } from "../../frontend/client/three/particles";

vi.mock("../../frontend/client/kit/preferences", () => ({ prefersStillness: vi.fn() }));

function drawnAfter(millis: number, still: boolean): number {
  vi.mocked(prefersStillness).mockReturnValue(still);
  const particles = new Particles();
  const at = { x: 0, y: 0, z: 0 };
  particles.burst({ shape: "star", at, colours: ["gold"], count: 12, size: 1, speed: 1 });
  particles.animate(performance.now() + millis);
  return particles.group.children.reduce((sum, mesh) => sum + (mesh as InstancedMesh).count, 0);
}

test("a burst flies for a moment, and is then gone", () => {
  expect([drawnAfter(0, false), drawnAfter(1000, false)]).toEqual([12, 0]);
});

test("nothing bursts for a player who prefers reduced motion", () => {
  expect(drawnAfter(0, true)).toBe(0);
});
