import { atan, clamp } from "../../core/math/functions.ts";
import { TestRun } from "../test-run.ts";
import { TestSuite } from "../test-suite.ts";
import { conditions } from "./conditions.ts";

/** A share of full lock small enough to be answered in proportion. */
const NUDGE = 0.02;
const NUDGE_TIME = 2; // s

/** The yaw rate of full steer, for a car that steers its body, rad/s. */
function fullTurnRate(suite: TestSuite): number {
  const { speed } = suite.resultOf(conditions);
  const run = new TestRun(suite, { speed });
  run.steer(NUDGE);
  run.cruise(speed, NUDGE_TIME);
  return run.yawRate() / run.car.controls.steer;
}

/** A cache for each car, which `resultOf` makes once and keeps. */
const anglesBySpeed = (): Map<number, number> => new Map();

/** The road-wheel angle of full steer at a speed, rad. */
export function fullLockAngle(suite: TestSuite, speed: number): number {
  const known = suite.resultOf(anglesBySpeed).get(speed);
  if (known !== undefined) return known;
  // Countersteer answers the slip that builds up within the step, and would pass for part of the lock.
  const { spec } = suite;
  const unassisted = "assists" in spec ? { ...spec, assists: { ...spec.assists, countersteer: 0 } } : spec;
  const run = new TestRun(new TestSuite(unassisted), { speed });
  run.steer(NUDGE);
  run.step();
  const angle =
    (run.car.read("steer_angle_fl") + run.car.read("steer_angle_fr")) / 2 / run.car.controls.steer;
  suite.resultOf(anglesBySpeed).set(speed, angle);
  return angle;
}

/** The share of full lock that would give a curvature if the car did not slip. It is found by trying. */
export function kinematicSteer(suite: TestSuite, curvature: number, speed: number): number {
  const share = suite.wheeled
    ? atan(suite.steeringWheelbase * curvature) / fullLockAngle(suite, speed)
    : (curvature * speed) / suite.resultOf(fullTurnRate);
  return clamp(share || 0, 0, 1);
}
