import { DEGREE, GRAVITY } from "../../core/constants.ts";
import { atan, clamp, square } from "../../core/math/functions.ts";
import { rounded } from "../../schema/digits.ts";
import type { Range } from "../../schema/param.ts";
import { kmh } from "../format.ts";
import { noneApply, notApplicable, reading } from "../reading.ts";
import type { Replay } from "../replay.ts";
import { mix } from "../series.ts";
import { TestRun } from "../test-run.ts";
import type { Outcome, TestSuite } from "../test-suite.ts";
import { conditions, timeScaleOf, UNSPRUNG } from "./conditions.ts";
import { ifUnsteerable, rampSteer } from "./ramp-steer.ts";
import { kinematicSteer } from "./steering.ts";

const RADIUS = 40; // m
/** The lateral accelerations that the slopes are taken between, m/s². Tires are still near linear there. */
const LOW = 0.05 * GRAVITY;
const HIGH = 0.25 * GRAVITY;
/** A car that cannot hold the circle, as one with very little lock, is tried on wider ones. */
const WIDENINGS = [1, 2, 4, 8];
/** Seconds to gather speed, and in which the steering takes up an error in the radius. */
const SPEED_UP_TIME = 3;
const TRIM_TIME = 0.5;
/** The car is on the circle once a second's mean curvature is right to this share. It has this many to get there. */
const ON_CIRCLE = 2e-4;
const MAX_SPANS = 30;
/** Its speed is steady once a second adds less than this share. */
const STEADY_SPEED = 1e-3;

/** Drives on at a speed, and returns the means of some readings over the time. */
function average(
  run: TestRun,
  speed: number,
  seconds: number,
  reads: readonly (() => number)[],
  steer?: () => void,
): number[] {
  const steps = run.stepsIn(seconds);
  const means = reads.map(() => 0);
  for (let step = 0; step < steps; step++) {
    steer?.();
    run.holdSpeed(speed);
    run.step();
    for (let index = 0; index < reads.length; index++) means[index] += reads[index]() / steps;
  }
  return means;
}

/** The means of the readings on a steady circle. */
interface Steady {
  /** m/s² */
  readonly acceleration: number;
  /** Road-wheel angle beyond what the curve's geometry needs, rad. */
  readonly extraSteer: number;
  readonly roll: number;
}

/** Drives one circle at a low speed and then a higher one, trimming the steering to stay on it. */
function driveCircle(
  suite: TestSuite,
  radius: number,
  [slow, fast]: Range,
): { run: TestRun; steady?: [Steady, Steady] } {
  const timeScale = timeScaleOf(suite.resultOf(conditions));
  const run = new TestRun(suite, { speed: slow });
  const [left, right, roll] = ["steer_angle_fl", "steer_angle_fr", "roll"].map((name) =>
    run.car.reader(name),
  );
  const extraSteer = (): number =>
    (left() + right()) / 2 - atan((suite.steeringWheelbase * run.yawRate()) / run.forwardSpeed());
  /** The share by which the path turns too little. */
  const wide = (): number => 1 - (radius * run.yawRate()) / run.speed();
  const [kinematicSlow, kinematicFast] = [slow, fast].map((speed) =>
    kinematicSteer(suite, 1 / radius, speed),
  );
  let [kinematic, trim] = [kinematicSlow, 1];
  const steer = (): void => {
    trim = clamp(trim + (wide() * run.h) / (TRIM_TIME * timeScale), 0, 1 / kinematic);
    run.steer(kinematic * trim);
  };
  const settleAt = (speed: number): Steady | undefined => {
    const reads = [run.centripetal, extraSteer, roll, wide];
    let missBefore = Infinity;
    for (let spans = 0; spans < MAX_SPANS && Math.abs(run.slip()) < 45 * DEGREE; ) {
      const speedBefore = run.speed();
      const [acceleration, extra, lean, miss] = average(run, speed, timeScale, reads, steer);
      // A weak car is still gathering speed, which takes load off its front.
      if (run.speed() > speedBefore * (1 + STEADY_SPEED)) continue;
      if (Math.abs(miss) < ON_CIRCLE && Math.abs(missBefore) < 10 * ON_CIRCLE)
        return { acceleration, extraSteer: extra, roll: lean };
      missBefore = miss;
      spans++;
    }
    return undefined;
  };
  const first = settleAt(slow);
  if (!first) return { run };
  const speedUpSteps = run.stepsIn(SPEED_UP_TIME * timeScale);
  for (let step = 1; step <= speedUpSteps; step++) {
    kinematic = mix(kinematicSlow, kinematicFast, step / speedUpSteps);
    steer();
    run.cruise(mix(slow, fast, step / speedUpSteps), run.h);
  }
  const second = settleAt(fast);
  return { run, steady: second && [first, second] };
}

/**
 * ISO 4138 at constant radius. The steering that Ackermann geometry and a locked differential ask for
 * depends on the radius alone, and can be many times the tires' share. It cancels only on the very same circle.
 */
export function constantRadius(suite: TestSuite): Outcome<"understeer" | "roll_gradient"> {
  if (!suite.wheeled) {
    return {
      understeer: notApplicable("This model steers its body, not its wheels."),
      roll_gradient: notApplicable(UNSPRUNG),
    };
  }
  const stuck = ifUnsteerable(suite, "understeer", "roll_gradient");
  if (stuck) return stuck;
  const scale = suite.resultOf(conditions);
  const high = Math.min(HIGH, 0.4 * suite.resultOf(rampSteer).acceleration);
  const usual = Math.min(RADIUS * scale.size, square(scale.speed) / high);
  // A share of the tires' limit is as hard a test as any. One that is slowed by the engine or the lock is not.
  const isHeldBack = scale.scaling.speed !== undefined || suite.resultOf(rampSteer).ending === "lock";
  const isSlowed = isHeldBack && (high < HIGH || usual < RADIUS * scale.size);
  const speed = isSlowed ? Math.sqrt(high * usual) : undefined;
  let replay: Replay | undefined;
  for (const widening of WIDENINGS) {
    const radius = widening * usual;
    const fast = Math.min(Math.sqrt(high * radius), scale.speed);
    const slow = fast * Math.sqrt(LOW / HIGH);
    const { run, steady } = driveCircle(suite, radius, [slow, fast]);
    replay = run.replay(`Steady circle at ${kmh(slow)}, then ${kmh(fast)}`);
    if (!steady) continue;
    const [first, second] = steady;
    const slope = (name: keyof Steady): number =>
      ((second[name] - first[name]) / DEGREE / (second.acceleration - first.acceleration)) * GRAVITY;
    const note = radius !== RADIUS && `On a circle of ${rounded(radius, 2)} m, to suit the car.`;
    return {
      understeer: reading(slope("extraSteer"), note),
      roll_gradient: suite.description.sprung ? reading(slope("roll"), note) : notApplicable(UNSPRUNG),
      replay,
      scaling: { speed, size: widening * scale.size },
    };
  }
  const lost = noneApply(["understeer", "roll_gradient"], "The car holds no steady circle.");
  return { ...lost, replay, scaling: { speed, size: scale.size } };
}

/** A brisk walk, m/s. */
const CRAWL = 2;
const LONGEST_TURN = 30; // s

export function fullLock(suite: TestSuite): Outcome<"turn_radius"> {
  const stuck = ifUnsteerable(suite, "turn_radius");
  if (stuck) return stuck;
  const { size, speed: cruise } = suite.resultOf(conditions);
  const speed = Math.min(CRAWL * Math.sqrt(Math.min(size, 1)), cruise / 4);
  const run = new TestRun(suite, { speed });
  run.steer(1);
  run.cruise(speed, 1 + suite.spec.input.steer_time);
  let [radius, before] = [0, Infinity];
  while (run.time < LONGEST_TURN && Math.abs(radius - before) > 1e-4 * radius) {
    const [along, round] = average(run, speed, 2, [run.speed, run.yawRate]);
    [before, radius] = [radius, Math.abs(along / round)];
  }
  const note =
    !suite.wheeled && `At ${kmh(speed)}. This model turns at a rate, so it runs wider when faster.`;
  const scaling = !suite.wheeled && speed < CRAWL ? { speed } : undefined;
  return { turn_radius: reading(radius, note), replay: run.replay(`Full lock at ${kmh(speed)}`), scaling };
}
