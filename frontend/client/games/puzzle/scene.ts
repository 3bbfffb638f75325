/** Everything that is drawn with Three.js. */
import { AmbientLight, DirectionalLight, Vector3 } from "three";
import type { Block, Paint } from "../../three/blocks";
import type { Point } from "../../three/drag";
import { Stage } from "../../three/stage";
import type { Aim } from "./aim";
import { Brushes, blend } from "./brushes";
import { Cells, includes, type Leaving } from "./cells";
import type { Forecast } from "./forecast";
import { FRAME, Layout } from "./layout";
import { ALL_COLOURS, colourOf, EMPTY, isShaded, type Spot, spotsIn, spotsUnder } from "./pieces";
import { drawHollow, Tray } from "./tray";

const PLATE = "#10042b";
const WELL = "#48298f";
const SHADED_WELL = "#301a69";

export class Scene {
  readonly stage: Stage;
  readonly cells = new Cells();
  readonly tray = new Tray();
  layout = new Layout(FRAME.height, 9);
  private readonly brushes = new Brushes();
  private shown: { forecast: Forecast; aim: Aim | null } | null = null;
  /** The aim that the plate and the wells were last drawn for. */
  private ground: string | null = null;

  constructor(
    host: HTMLElement,
    private readonly arranged: () => void,
  ) {
    this.stage = new Stage(host, {
      frame: FRAME,
      animate: (instant) => this.draw(instant),
      resized: () => this.arrange(this.layout.size),
    });
    const sun = new DirectionalLight("#ffffff", 2.3);
    sun.position.set(-3, 6, 8);
    this.stage.scene.add(sun, new AmbientLight("#ffffff", 1.15));
    this.brushes.all.forEach(({ mesh }, order) => {
      mesh.renderOrder = order;
      this.stage.scene.add(mesh);
    });
  }

  reset(size: number, grey: boolean): void {
    this.stage.particles.clear();
    this.cells.reset(grey);
    this.arrange(size);
  }

  show(forecast: Forecast, aim: Aim | null): void {
    this.shown = { forecast, aim };
    this.cells.show(forecast.grid);
    this.stage.wake();
  }

  toPixels({ x, y }: Point): Point {
    return this.stage.toPixels(new Vector3(x, y, 0));
  }

  explode(blocks: readonly Leaving[]): void {
    for (const block of blocks) {
      const burst = {
        at: { ...this.layout.centreOf(block), z: 6 },
        colours: [block.colour],
        delay: block.bursts - performance.now(),
        spread: { x: 0.6, y: 0.6, z: 0 },
        lift: 3,
      };
      this.stage.particles.burst({
        ...burst,
        shape: "confetti",
        count: 7,
        size: 0.3,
        speed: 7,
        life: 1100,
      });
      this.stage.particles.burst({ ...burst, shape: "cube", count: 2, size: 0.3, speed: 4 });
    }
  }

  sparkle(at: Point, count: number): void {
    const colours = ["#ffe14d", "#ffffff"];
    const from = { ...at, z: 6 };
    this.stage.particles.burst({
      shape: "star",
      at: from,
      colours,
      count,
      size: 0.5,
      speed: 9,
      gravity: 5,
    });
  }

  shower(): void {
    this.stage.particles.burst({
      shape: "confetti",
      at: { x: 0, y: this.layout.tray.y, z: 6 },
      spread: { x: 9, y: 1, z: 0 },
      colours: ALL_COLOURS,
      count: 160,
      size: 0.34,
      speed: 7,
      lift: 13,
      life: 1900,
    });
  }

  private arrange(size: number): void {
    this.layout = new Layout(this.stage.size.height / this.stage.scale, size);
    this.ground = null;
    this.stage.wake();
    this.tray.reset();
    this.arranged();
  }

  private draw(instant: number): boolean {
    if (!this.shown) return false;
    const { brushes, layout } = this;
    const { forecast, aim } = this.shown;
    const lit = aim ? forecast.wouldClear(aim.piece, aim.spot) : [];
    const landing = aim?.verdict === "fits" ? spotsUnder(aim.piece, aim.spot) : [];
    const colour = blend(colourOf(aim?.piece.colour ?? EMPTY), "#ffffff", 0.1);
    const ground = [aim?.piece.number, landing[0]?.column, landing[0]?.row].join();
    if (ground !== this.ground) this.drawGround(forecast, aim, landing, colour);
    this.ground = ground;
    for (const brush of brushes.moving) brush.begin();
    for (const spot of landing) brushes.glows.add(this.onCell(spot, -0.35, colour));
    const moving = [
      this.cells.draw(brushes, layout, instant, aim, lit),
      this.tray.draw(brushes, layout, instant, forecast, aim),
    ];
    for (const brush of brushes.moving) brush.end();
    return moving.includes(true);
  }

  private drawGround({ view }: Forecast, aim: Aim | null, landing: Spot[], colour: Paint): void {
    const { brushes, layout } = this;
    const { plate, wells } = brushes;
    plate.begin();
    plate.add({ ...layout.plate, z: -1, colour: PLATE });
    plate.end();
    wells.begin();
    for (const spot of spotsIn([0, 0, layout.size, layout.size])) {
      if (includes(landing, spot)) wells.add(this.onCell(spot, -0.1, colour));
      else wells.add(this.onCell(spot, -0.6, isShaded(view, spot) ? SHADED_WELL : WELL));
    }
    if (aim) drawHollow(brushes, layout, aim.piece);
    wells.end();
  }

  private onCell(spot: Spot, z: number, colour: Paint): Block {
    const { x, y } = this.layout.centreOf(spot);
    return { x, y, z, width: this.layout.cell, height: this.layout.cell, colour };
  }
}
