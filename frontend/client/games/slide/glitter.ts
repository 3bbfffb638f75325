/** What the block leaves behind: streaks on the ice, chips off a wall, stars from the goal. */
import { easeOut, mix, progress } from "../../kit/easing";
import { type Press, Stamp } from "../../kit/stamps";
import { CYAN, fillStar, GOLD, PALE, type Point } from "./art";

interface Fleck {
  born: number;
  life: number;
  paint(press: Press, age: number): void;
}

const STAR_RADIUS = 0.16;
const [GOLD_STAR, PALE_STAR] = [starIn(GOLD), starIn(PALE)];
/** One cell long, and brightest on the right. */
const STREAK = new Stamp({ x: 0.5, y: 0.25 }, (context) => {
  const fade = context.createLinearGradient(-0.5, 0, 0.5, 0);
  fade.addColorStop(0, `${CYAN}00`);
  fade.addColorStop(1, `${CYAN}77`);
  context.fillStyle = fade;
  context.fillRect(-0.5, -0.25, 1, 0.5);
});

export class Glitter {
  private flecks: Fleck[] = [];

  streak(from: Point, to: Point): void {
    this.add(320, (press, age) => {
      const tail = { x: mix(from.x, to.x, age * 0.9), y: mix(from.y, to.y, age * 0.9) };
      paintStreak(press, tail, to);
    });
  }

  /** Chips fly back and sideways from where a block heading along `way` met its wall. */
  chips(block: Point, way: Point): void {
    const contact = { x: block.x + way.x * 0.45, y: block.y + way.y * 0.45 };
    const back = Math.atan2(-way.y, -way.x);
    for (let chip = 0; chip < 10; chip++) {
      const angle = back + (chip % 2 ? 1 : -1) * mix(0.9, 1.6, Math.random());
      const [reach, size] = [mix(0.4, 1, Math.random()), mix(0.06, 0.13, Math.random())];
      this.add(380, ({ context }, age) => {
        const { x, y } = flown(contact, angle, reach, age);
        context.fillStyle = chip % 3 ? CYAN : PALE;
        context.fillRect(x - size / 2, y - size / 2, size, size);
      });
    }
  }

  fanfare(goal: Point): void {
    this.add(600, ({ context }, age) => {
      const size = mix(0.7, 4, easeOut(age));
      context.strokeStyle = GOLD;
      context.lineWidth = 0.16 * (1 - age);
      context.beginPath();
      context.roundRect(goal.x - size / 2, goal.y - size / 2, size, size, size / 4);
      context.stroke();
    });
    for (let star = 0; star < 22; star++) {
      const [reach, size] = [mix(0.9, 3, Math.random()), mix(0.08, 0.22, Math.random())];
      this.add(mix(500, 900, Math.random()), (press, age) => {
        const { x, y } = flown(goal, (star * Math.PI) / 11, reach, age);
        press.stamp(star % 3 ? GOLD_STAR : PALE_STAR, x, y, size / STAR_RADIUS);
      });
    }
  }

  clear(): void {
    this.flecks = [];
  }

  /** Returns whether anything is left to paint. */
  paint(press: Press, instant: number): boolean {
    this.flecks = this.flecks.filter((fleck) => instant < fleck.born + fleck.life);
    for (const fleck of this.flecks) {
      const age = progress(instant, fleck.born, fleck.life);
      press.context.globalAlpha = 1 - age * age;
      fleck.paint(press, age);
    }
    press.context.globalAlpha = 1;
    return this.flecks.length > 0;
  }

  private add(life: number, paint: Fleck["paint"]): void {
    this.flecks.push({ born: performance.now(), life, paint });
  }
}

export function paintStreak(press: Press, tail: Point, head: Point): void {
  const [across, down] = [head.x - tail.x, head.y - tail.y];
  press.moveTo(tail.x + across / 2, tail.y + down / 2, 1, Math.atan2(down, across));
  press.stamp(STREAK, 0, 0, Math.hypot(across, down), 1);
  press.moveBack();
}

function starIn(colour: string): Stamp {
  return new Stamp({ x: STAR_RADIUS, y: STAR_RADIUS }, (context) => {
    context.fillStyle = colour;
    fillStar(context, { x: 0, y: 0 }, STAR_RADIUS);
  });
}

function flown(from: Point, angle: number, reach: number, age: number): Point {
  const distance = reach * easeOut(age);
  return { x: from.x + Math.cos(angle) * distance, y: from.y + Math.sin(angle) * distance };
}
