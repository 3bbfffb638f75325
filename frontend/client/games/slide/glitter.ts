/** What the block leaves behind: streaks on the ice, chips off a wall, stars from the goal. */
import { easeOut, mix, progress } from "../../kit/easing";
import { CYAN, fillSquare, fillStar, GOLD, PALE, type Point } from "./art";

type Context = CanvasRenderingContext2D;

interface Fleck {
  born: number;
  life: number;
  paint(context: Context, age: number): void;
}

export class Glitter {
  private flecks: Fleck[] = [];

  streak(from: Point, to: Point): void {
    this.add(320, (context, age) => {
      const tail = { x: mix(from.x, to.x, age * 0.9), y: mix(from.y, to.y, age * 0.9) };
      paintStreak(context, tail, to);
    });
  }

  /** Chips fly back and sideways from where a block heading along `way` met its wall. */
  chips(block: Point, way: Point): void {
    const contact = { x: block.x + way.x * 0.45, y: block.y + way.y * 0.45 };
    const back = Math.atan2(-way.y, -way.x);
    for (let chip = 0; chip < 10; chip++) {
      const angle = back + (chip % 2 ? 1 : -1) * mix(0.9, 1.6, Math.random());
      const [reach, size] = [mix(0.4, 1, Math.random()), mix(0.06, 0.13, Math.random())];
      this.add(380, (context, age) => {
        context.fillStyle = chip % 3 ? CYAN : PALE;
        fillSquare(context, flown(contact, angle, reach, age), size, 0.02);
      });
    }
  }

  fanfare(goal: Point): void {
    this.add(600, (context, age) => {
      const size = mix(0.7, 4, easeOut(age));
      context.strokeStyle = GOLD;
      context.lineWidth = 0.16 * (1 - age);
      context.beginPath();
      context.roundRect(goal.x - size / 2, goal.y - size / 2, size, size, size / 4);
      context.stroke();
    });
    for (let star = 0; star < 22; star++) {
      const [reach, size] = [mix(0.9, 3, Math.random()), mix(0.08, 0.22, Math.random())];
      this.add(mix(500, 900, Math.random()), (context, age) => {
        context.fillStyle = star % 3 ? GOLD : PALE;
        fillStar(context, flown(goal, (star * Math.PI) / 11, reach, age), size);
      });
    }
  }

  clear(): void {
    this.flecks = [];
  }

  /** Returns whether anything is left to paint. */
  paint(context: Context, instant: number): boolean {
    this.flecks = this.flecks.filter((fleck) => instant < fleck.born + fleck.life);
    context.save();
    for (const fleck of this.flecks) {
      const age = progress(instant, fleck.born, fleck.life);
      context.globalAlpha = 1 - age * age;
      fleck.paint(context, age);
    }
    context.restore();
    return this.flecks.length > 0;
  }

  private add(life: number, paint: Fleck["paint"]): void {
    this.flecks.push({ born: performance.now(), life, paint });
  }
}

export function paintStreak(context: Context, tail: Point, head: Point): void {
  const fade = context.createLinearGradient(tail.x, tail.y, head.x, head.y);
  fade.addColorStop(0, `${CYAN}00`);
  fade.addColorStop(1, `${CYAN}77`);
  context.strokeStyle = fade;
  context.lineWidth = 0.5;
  context.beginPath();
  context.moveTo(tail.x, tail.y);
  context.lineTo(head.x, head.y);
  context.stroke();
}

function flown(from: Point, angle: number, reach: number, age: number): Point {
  const distance = reach * easeOut(age);
  return { x: from.x + Math.cos(angle) * distance, y: from.y + Math.sin(angle) * distance };
}
