/** Everything that is drawn in 3D. */
import { AmbientLight, BoxGeometry, Mesh, MeshLambertMaterial } from "three";
import type { Dropped, View } from "../../generated/tower";
import { setValue } from "../../kit/dom";
import { easeOut, progress } from "../../kit/easing";
import { Stage } from "../../three/stage";
import { CameraRig, FRAME } from "./camera";
import { Debris } from "./debris";
import type { Forecast } from "./forecast";
import { blockColour } from "./palette";
import { Ripples } from "./ripples";
import { Scenery } from "./scenery";
import { type Box, boxOf } from "./space";
import { Stack } from "./stack";
import { swungBlock } from "./swing";

export interface SwingClock {
  /** The match's time at a `performance.now()` instant. */
  time(instant: number): number;
  isRunning(): boolean;
}

export class TowerScene {
  readonly stage: Stage;
  private readonly cube = new BoxGeometry();
  private readonly mover = new Mesh(this.cube, new MeshLambertMaterial({ transparent: true }));
  private readonly stack = new Stack(this.cube);
  private readonly debris = new Debris(this.cube);
  private readonly scenery = new Scenery(this.cube);
  private readonly ripples = new Ripples();
  private readonly rig: CameraRig;
  private shown: { view: View; tower: Forecast } | null = null;

  constructor(
    host: HTMLElement,
    private readonly clock: SwingClock,
  ) {
    this.stage = new Stage(host, { frame: FRAME, animate: (instant) => this.animate(instant) });
    this.rig = new CameraRig(this.stage);
    this.mover.castShadow = true;
    // A faint glow tells it from the block below, which is nearly the same colour.
    this.mover.material.emissive.setScalar(0.07);
    const parts = [this.stack, this.debris, this.scenery, this.ripples];
    // A group that counts as moved has every matrix in it worked out again.
    for (const { group } of parts) group.matrixAutoUpdate = false;
    const ambient = new AmbientLight(0xfceeff, 2.3);
    this.stage.scene.add(ambient, this.mover, ...parts.map((part) => part.group));
  }

  show(view: View, tower: Forecast): void {
    this.shown = { view, tower };
    const [base, top] = [tower.blocks[0], tower.blocks.at(-1)];
    if (!base || !top) return;
    this.stack.show(tower.blocks, view.palette);
    this.scenery.show(base, view.palette);
    this.mover.material.color.set(blockColour(view.palette, tower.blocks.length));
    const summit = boxOf(top, tower.blocks.length - 1);
    if (tower.over) this.rig.survey(summit);
    else this.rig.follow(summit);
    this.stage.wake();
  }

  /** Ends every animation where it was going. */
  settle(): void {
    for (const part of [this.stack, this.debris, this.ripples, this.stage.particles]) part.clear();
    this.rig.arrive();
  }

  /** Animates a drop onto the tower as it is now shown. */
  drop({ kept, fallen, combo }: Dropped): void {
    const top = this.shown?.tower.blocks.at(-1);
    if (!this.shown || !top) return;
    const [height, instant] = [this.shown.tower.blocks.length, performance.now()];
    const { palette } = this.shown.view;
    const colour = blockColour(palette, height);
    if (fallen) {
      const piece = boxOf(fallen, height);
      this.debris.release(piece, boxOf(top, height), colour, instant);
      if (kept) this.crumble(piece, colour);
    } else if (kept) {
      const block = boxOf(kept, height);
      this.stack.flash(boxOf(top, height), instant);
      this.ripples.spread(block, combo, instant);
      this.sparkle(block, combo);
    }
    if (kept && height === this.shown.view.target) this.cheer(boxOf(kept, height), palette);
  }

  private crumble({ middle: at, size: spread }: Box, colour: string): void {
    const crumbs = { count: 12, size: 0.045, speed: 0.7, gravity: 6 };
    this.stage.particles.burst({ shape: "cube", at, spread, colours: [colour], ...crumbs });
  }

  private sparkle({ middle: at, size: spread }: Box, combo: number): void {
    const stars = { count: 6 + 3 * Math.min(combo, 8), size: 0.1, speed: 1.9, lift: 1.5 };
    const colours = ["white", "#ffd45e"];
    this.stage.particles.burst({ shape: "star", at, spread, colours, gravity: 3.5, ...stars });
  }

  private cheer({ middle: at }: Box, palette: string): void {
    const colours = [0, 8, 16, 24].map((height) => blockColour(palette, height, 10));
    const confetti = { count: 140, size: 0.11, speed: 2.2, lift: 2.6, gravity: 3, life: 2200 };
    this.stage.particles.burst({
      shape: "confetti",
      at,
      colours: [...colours, "gold"],
      ...confetti,
    });
  }

  private animate(instant: number): boolean {
    const parts = [this.rig, this.stack, this.debris, this.ripples];
    const moving = parts.map((part) => part.animate(instant));
    this.scenery.follow(this.rig.focus.y, this.rig.zoom);
    return this.swing(instant) || moving.includes(true);
  }

  /** Places the moving block, and returns whether it is on the move. */
  private swing(instant: number): boolean {
    const { mover, shown } = this;
    const [top, swing] = [shown?.tower.blocks.at(-1), shown?.tower.swings[0]];
    mover.visible = false;
    if (!shown || !top || !swing || shown.tower.over) return false;
    const { appears, blocks } = shown.tower;
    const elapsed = appears === null ? 0 : this.clock.time(instant) - appears;
    const { middle, size } = boxOf(swungBlock(top, swing, elapsed), blocks.length);
    // Each block but the first is lowered into place during the rest before it sets off.
    const { rest } = shown.view;
    const arrival = blocks.length > 1 ? easeOut(progress(elapsed, -rest, rest)) : 1;
    mover.position.copy(middle).y += 0.3 * (1 - arrival);
    mover.scale.copy(size);
    mover.material.opacity = arrival;
    mover.visible = true;
    setValue(this.stage.canvas, "data-set-off", Math.round(instant - elapsed));
    return appears !== null && this.clock.isRunning();
  }
}
