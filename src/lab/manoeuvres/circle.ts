import { DEGREE, GRAVITY } from "../../sim/constants.ts";
import { atan, rounded, square } from "../../sim/math/functions.ts";
import { kmh } from "../format.ts";
import { noneApply, notApplicable, reading } from "../reading.ts";
import { Rig } from "../rig.ts";
import type { Outcome, Trials } from "../trials.ts";
import { limit, unsteerable } from "./limit.ts";
import { pace, slowness } from "./pace.ts";
import { steerOnRails } from "./steering.ts";

const RADIUS = 40; // m
/** The lateral accelerations that the slopes are taken between, m/s². Tires are still near linear there. */
const LOW = 0.05 * GRAVITY;
const HIGH = 0.25 * GRAVITY;
/** Seconds to settle at a speed, and to gather speed. */
const SETTLE = 2.5;
const GATHER = 3;

export const UNSPRUNG = "This model has no springs.";

/** Drives on at a speed with the steering held, and returns the means of some readings over the time. */
function average(rig: Rig, speed: number, seconds: number, reads: readonly (() => number)[]): number[] {
  const steps = rig.stepsIn(seconds);
  const means = reads.map(() => 0);
  for (let step = 0; step < steps; step++) {
    rig.holdSpeed(speed);
    rig.step();
    for (let index = 0; index < reads.length; index++) means[index] += reads[index]() / steps;
  }
  return means;
}

/** ISO 4138 with the steering held: the same circle at two speeds, so that what geometry adds cancels. */
export function gradients(trials: Trials): Outcome<"understeer" | "roll_gradient"> {
  const { wheelbase, sprung } = trials.description;
  if (!trials.wheeled) {
    return {
      understeer: notApplicable("This model steers its body, not its wheels."),
      roll_gradient: notApplicable(UNSPRUNG),
    };
  }
  const stuck = unsteerable(trials, "understeer", "roll_gradient");
  if (stuck) return stuck;
  const scale = trials.of(pace);
  const high = Math.min(HIGH, 0.4 * trials.of(limit).acceleration);
  const fast = Math.min(Math.sqrt(high * RADIUS * scale.size), scale.speed);
  const slow = fast * Math.sqrt(LOW / HIGH);
  const stretch = slowness(scale);
  const rig = new Rig(trials, { speed: slow });
  const [left, right, roll] = ["steer_angle_fl", "steer_angle_fr", "roll"].map((name) =>
    rig.car.reader(name),
  );
  const extraSteer = (): number =>
    (left() + right()) / 2 - atan((wheelbase * rig.yawRate()) / rig.forwardSpeed());
  const settleAt = (speed: number): number[] => {
    rig.steer(steerOnRails(trials, high / square(fast), speed));
    rig.cruise(speed, SETTLE * stretch);
    return average(rig, speed, 1, [rig.turning, extraSteer, roll]);
  };
  const first = settleAt(slow);
  const gathering = rig.stepsIn(GATHER * stretch);
  for (let step = 1; step <= gathering; step++) rig.cruise(slow + ((fast - slow) * step) / gathering, rig.h);
  const [gain, steer, lean] = settleAt(fast).map((value, index) => value - first[index]);
  const replay = rig.replay(`Steady circle at ${kmh(slow)}, then ${kmh(fast)}`);
  if (!(gain > 0 && Math.abs(rig.slip()) < 45 * DEGREE)) {
    return { ...noneApply(["understeer", "roll_gradient"], "The car holds no steady circle."), replay };
  }
  const perG = GRAVITY / gain / DEGREE;
  const scaled = scale.size < 1 || fast === scale.speed;
  const note = scaled && `On a circle of ${rounded(square(fast) / high, 2)} m, to suit the car.`;
  return {
    understeer: reading(steer * perG, note),
    roll_gradient: sprung ? reading(lean * perG, note) : notApplicable(UNSPRUNG),
    replay,
  };
}

/** A brisk walk, m/s. */
const CRAWL = 2;
const LONGEST_TURN = 30; // s

export function fullLock(trials: Trials): Outcome<"turn_radius"> {
  const stuck = unsteerable(trials, "turn_radius");
  if (stuck) return stuck;
  const { size, speed: cruise } = trials.of(pace);
  const speed = Math.min(CRAWL * Math.sqrt(Math.min(size, 1)), cruise / 4);
  const rig = new Rig(trials, { speed });
  rig.steer(1);
  rig.cruise(speed, 1 + trials.spec.input.steer_time);
  let [radius, before] = [0, Infinity];
  while (rig.time < LONGEST_TURN && Math.abs(radius - before) > 1e-4 * radius) {
    const [along, round] = average(rig, speed, 2, [rig.speed, rig.yawRate]);
    [before, radius] = [radius, Math.abs(along / round)];
  }
  const note =
    !trials.wheeled && `At ${kmh(speed)}. This model turns at a rate, so it runs wider when faster.`;
  return { turn_radius: reading(radius, note), replay: rig.replay(`Full lock at ${kmh(speed)}`) };
}
