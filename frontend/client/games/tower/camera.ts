/** An isometric camera that climbs with the tower, and pulls back at the end to show it all. */
import { type DirectionalLight, Vector3 } from "three";
import { approach } from "../../kit/easing";
import { prefersStillness } from "../../kit/preferences";
import type { Size, Stage } from "../../three/stage";
import type { Box } from "./space";

/** Wide enough for a full block at either end of its swing. */
export const FRAME: Size = { width: 3.3, height: 4.6 };
const EYE = new Vector3(10, 10, 10);
const SUN = new Vector3(-1.2, 6, 3);
/** How tall one unit of height looks from the eye. */
const FORESHORTENING = Math.sqrt(2 / 3);
/** The top of the tower sits this far below the middle, which leaves room for the score. */
const HEADROOM = 0.2;
const SETTLED = 0.002;

export class CameraRig {
  readonly focus = new Vector3();
  zoom = 1;
  private readonly goal = { focus: new Vector3(), zoom: 1, halfLife: 1 };
  private readonly sun: DirectionalLight;
  /** When it last moved, if it is still on its way. */
  private moved: number | null = null;
  private resting = false;

  constructor(private readonly stage: Stage) {
    this.sun = stage.addSun(SUN, 1.25, 2.4);
  }

  follow({ middle }: Box): void {
    this.goal.focus.set(middle.x, middle.y + HEADROOM, middle.z);
    Object.assign(this.goal, { zoom: 1, halfLife: 170 });
    this.resting = false;
  }

  survey({ middle }: Box): void {
    const zoom = Math.max(1.15, ((middle.y + 1.5) * FORESHORTENING) / (FRAME.height * 0.6));
    this.goal.focus.set(0, middle.y / 2 + 0.4 * (zoom - 1), 0);
    Object.assign(this.goal, { zoom, halfLife: 280 });
    this.resting = false;
    if (prefersStillness()) this.arrive();
  }

  arrive(): void {
    this.focus.copy(this.goal.focus);
    this.zoom = this.goal.zoom;
    this.resting = false;
  }

  animate(instant: number): boolean {
    if (this.resting) return false;
    const { focus, goal, stage, sun } = this;
    const share = approach(0, 1, instant - (this.moved ?? instant), goal.halfLife);
    focus.lerp(goal.focus, share);
    this.zoom += (goal.zoom - this.zoom) * share;
    stage.camera.position.copy(focus).add(EYE);
    stage.camera.lookAt(focus);
    stage.fit({ width: FRAME.width * this.zoom, height: FRAME.height * this.zoom });
    sun.target.position.copy(focus);
    sun.position.copy(focus).add(SUN);
    // Shadows reach only so far, and their edge would show on a whole tower.
    sun.shadow.intensity = 0.9 / this.zoom ** 3;
    const moving = focus.distanceTo(goal.focus) + Math.abs(goal.zoom - this.zoom) > SETTLED;
    this.moved = moving ? instant : null;
    this.resting = !moving;
    return moving;
  }
}
