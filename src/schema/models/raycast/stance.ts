// How a raycast vehicle stands on level ground.
import { clamp } from "../../../core/math/functions.ts";
import type { RaycastSetup, WheelSetup } from "./setup.ts";

const ITERATIONS = 200;
/** Rapier adds gravity over four substeps, so this share of a step's gain in speed moves nothing. */
const RAPIER_GRAVITY_LAG = 3 / 8;
/** The steepest that a parked body is taken to lean, as a slope. */
const MOST_LEAN = 0.3;

export interface Stance {
  /** Of the centre of mass, m. */
  readonly height: number;
  /** How much the body rises for each metre forward, and for each to the left. */
  readonly noseUp: number;
  readonly leftUp: number;
  /** On each wheel, N. */
  readonly loads: readonly number[];
  /** Whether the springs cannot hold the body off the ground. */
  readonly onBelly: boolean;
}

/** Godot starts its ray a radius above the mount, yet reads the hit as a share of the way from the mount. */
export const rayStart = (wheel: WheelSetup, { engine }: RaycastSetup): number =>
  engine === "godot" ? wheel.radius : 0;

/** How far the engine takes a spring to be compressed for each metre that the wheel really rises. */
export function leverageOf(wheel: WheelSetup, setup: RaycastSetup): number {
  const reach = wheel.restLength + wheel.radius;
  return reach / (reach + rayStart(wheel, setup)) || 0;
}

/** A parked body's speed at the end of each step, m/s upward. Rapier's dampers see it. */
export const restingSpeed = ({ engine, gravity, stepRate }: RaycastSetup): number =>
  engine === "rapier" ? (-RAPIER_GRAVITY_LAG * gravity) / stepRate : 0;

/** What the springs of a parked body carry, m/s². Godot damps their impulse, and not gravity's. */
const carriedGravity = ({ engine, gravity, linearDamping, stepRate }: RaycastSetup): number =>
  engine === "godot" ? gravity / Math.max(1 - linearDamping / stepRate, 1e-3) : gravity;

/** How far under the centre of mass the side forces act, given its height; m. */
export function rollLever({ wheels, pivot }: RaycastSetup, height: number): number {
  const influence = Math.max(...wheels.map(({ rollInfluence }) => rollInfluence));
  return influence * (height + pivot.z) - pivot.z;
}

/** Gauss-Seidel on height, pitch and roll, for small angles. */
export function stanceOf(setup: RaycastSetup): Stance {
  const { wheels, mass, low, high } = setup;
  const hubs = wheels.map(({ mount, down, restLength, radius }) => ({
    x: mount.x + down.x * (restLength + radius),
    y: mount.y + down.y * (restLength + radius),
    z: mount.z + down.z * (restLength + radius),
  }));
  const rates = wheels.map((wheel) => wheel.stiffness * leverageOf(wheel, setup) * mass);
  let [height, noseUp, leftUp] = [-Math.min(...hubs.map(({ z }) => z)), 0, 0];
  const bellyHeight = (): number =>
    -low.z - Math.min(noseUp * low.x, noseUp * high.x) - Math.min(leftUp * low.y, leftUp * high.y);
  const loadOn = (index: number): number => {
    const { x, y, z } = hubs[index];
    const { stiffness, travel, compression, maxForce } = wheels[index];
    const lift = -(height + z + noseUp * x + leftUp * y);
    const spring = Math.min(rates[index] * lift, stiffness * travel * mass);
    return lift < 0 ? 0 : Math.min(spring - compression * restingSpeed(setup) * mass, maxForce);
  };
  const sum = (term: (index: number) => number): number =>
    hubs.reduce((total, _, index) => total + term(index), 0);
  /** The lean that would cancel the loads' moment, given their levers. */
  const turn = (lever: (index: number) => number): number =>
    sum((index) => loadOn(index) * lever(index)) /
      sum((index) => rates[index] * lever(index) * lever(index)) || 0;
  for (let done = 0; done < ITERATIONS; done++) {
    const rise = (sum(loadOn) - mass * carriedGravity(setup)) / sum((index) => rates[index]) || 0;
    height = Math.max(height + rise, bellyHeight());
    if (height === bellyHeight()) break;
    noseUp = clamp(noseUp + turn((index) => hubs[index].x + noseUp * height), -MOST_LEAN, MOST_LEAN);
    leftUp = clamp(leftUp + turn((index) => hubs[index].y + leftUp * height), -MOST_LEAN, MOST_LEAN);
  }
  const loads = wheels.map((_, index) => loadOn(index));
  const onBelly = height === bellyHeight() || sum(loadOn) < 0.99 * mass * carriedGravity(setup);
  if (onBelly) return { height: -low.z, noseUp: 0, leftUp: 0, loads, onBelly };
  return { height, noseUp, leftUp, loads, onBelly };
}
