import type { Way } from "./arena";
import { tiltWishes } from "./tilt";

/** Buttons in the standard mapping. Any of the four on the face drops a bomb. */
const FACE = [0, 1, 2, 3];
const [UP, DOWN, LEFT, RIGHT] = [12, 13, 14, 15];
/** While there is no pad, it is looked for only once in this many frames. */
const FRAMES_BETWEEN_LOOKS = 15;

/** Every connected gamepad, as one. They send no events, and must be asked on each frame. */
export class Gamepads {
  wishes: Way[] = [];
  private pressing = false;
  private framesToSkip = 0;

  /** Returns whether the bomb button has just gone down. */
  poll(): boolean {
    if (this.framesToSkip-- > 0) return false;
    // Firefox has no gamepads on a page that came over plain HTTP.
    const pads = (document.hasFocus() && navigator.getGamepads?.()) || [];
    this.framesToSkip = pads.some(Boolean) ? 0 : FRAMES_BETWEEN_LOOKS;
    const held = (button: number) => Number(pads.some((pad) => pad?.buttons[button]?.pressed));
    const tilt = (axis: number) => pads.reduce((sum, pad) => sum + (pad?.axes[axis] ?? 0), 0);
    const [x, y] = [tilt(0) + held(RIGHT) - held(LEFT), tilt(1) + held(DOWN) - held(UP)];
    this.wishes = tiltWishes(x, y, this.wishes);
    const before = this.pressing;
    this.pressing = FACE.some(held);
    return this.pressing && !before;
  }
}
