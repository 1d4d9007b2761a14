// How the car responds to gentle steering and part throttle at each speed, found by driving it.
import { wheeledGeometry } from "../../core/body/geometry.ts";
import { DEGREE, GRAVITY } from "../../core/constants.ts";
import { FALLOFF_SPEED } from "../../core/wheels/steering.ts";
import type { Simulation } from "../../runtime/simulation.ts";
import type { SuspensionSpec } from "../../schema/models/suspension/params.ts";
import { directCar } from "./traction.ts";

/** Rows of a speed in m/s and a value. Values between rows are interpolated, and those at the ends hold. */
export type SpeedCurve = (readonly [speed: number, value: number])[];

export interface Responses {
  /** What to multiply the steering angle by, for tires that hardly slip to turn as ours do. Reverse is negative. */
  steerGain: SpeedCurve;
  /** The same at `PART_THROTTLE` or more, which takes weight off the front tires. */
  poweredSteerGain: SpeedCurve;
  /** N at full throttle, in the gear for that speed. It and `engineBraking` are empty without a gearbox. */
  gearPull: SpeedCurve;
  /** N with the throttle closed. */
  engineBraking: SpeedCurve;
}

const ROWS = 16;
/** So many of the slowest are also driven in reverse. */
const REVERSE_ROWS = 5;
/** A gentle turn takes this share of the tires' grip, and at most this share of the lock. */
const GENTLE = 0.25;
export const PART_THROTTLE = 0.35;
const TURN_TIME = 1.5; // s
const MOST_GAIN = 2;
const PULL_TIME = 0.15; // s
/** The side force of all raycast wheels per m/s of sliding and kg of the car: 40 in Godot, and about 48 in Rapier. */
const SIDE_DAMPING = 44;

/** Each axle's share of the front's angle, in the order of the wheels. */
export const steerShares = ({ axle }: SuspensionSpec): number[] => [1, 0, ...axle.map(({ steer }) => steer)];

/**
 * A raycast car's steady turn has tan(angle) = yaw rate × (wheelbase ÷ speed + understeer). Each of its axles
 * resists sliding alike, so the forces balance about their mean position.
 */
function raycastTurn(spec: SuspensionSpec): { wheelbase: number; understeer: number } {
  const positions = wheeledGeometry(spec).wheels.flatMap(({ x, y }) => (y > 0 ? [x] : []));
  const shares = steerShares(spec);
  const middle = positions.reduce((sum, x) => sum + x) / positions.length;
  const spread = positions.reduce((sum, x) => sum + (x - middle) ** 2, 0);
  const lever = positions.reduce((sum, x, axle) => sum + shares[axle] * (x - middle), 0);
  return { wheelbase: spread / lever, understeer: (-middle * positions.length) / (SIDE_DAMPING * lever) };
}

/** The speed at which a gentle turn ends, and its gain. */
function turnFrom(car: Simulation, spec: SuspensionSpec, speed: number, throttle: number): [number, number] {
  const { chassis, steering, tire } = spec;
  const lockAt = (at: number): number =>
    (steering.max_angle * DEGREE) / (1 + steering.speed_falloff * (at / FALLOFF_SPEED) ** 2);
  const sideways = GENTLE * GRAVITY * Math.min(tire.front.grip, tire.rear.grip) * spec.surfaces.tarmac;
  const steer = Math.min((sideways * chassis.wheelbase) / (speed * speed * lockAt(speed)), GENTLE);
  car.place({ speed });
  for (let step = 0; step < TURN_TIME * spec.step_rate; step++) car.step({ steer, throttle });
  const reached = car.read("vx");
  const { wheelbase, understeer } = raycastTurn(spec);
  // The exported countersteer follows the tail's slide, which grows with the weight on each rear axle.
  const rear = (1 - chassis.front_weight) / (1 + spec.axle.length);
  const countersteer = speed > 0 ? spec.assists.countersteer : 0;
  const assist = (countersteer * rear * (2 + spec.axle.length)) / SIDE_DAMPING;
  const angle = Math.atan(car.read("yaw_rate") * (wheelbase / reached + understeer + assist));
  return [reached, angle / (steer * lockAt(reached))];
}

function steerGains(car: Simulation, spec: SuspensionSpec, speeds: number[], throttle: number): SpeedCurve {
  const reversing = speeds.slice(0, REVERSE_ROWS).map((speed) => -speed);
  const turns = [...reversing, ...speeds].flatMap((start): SpeedCurve => {
    const [speed, gain] = turnFrom(car, spec, start, Math.sign(start) * throttle);
    // A car that stops, spins or cannot steer has no steady turn to copy.
    return speed / start > 0.5 && gain > 0 ? [[speed, Math.min(gain, MOST_GAIN)]] : [];
  });
  const rows = turns.sort(([one], [other]) => one - other);
  return rows.length > 0 ? rows : [[0, 1]];
}

/** The force that speeds the body up, N, once the wheels have taken up their slip. */
function forceAt(car: Simulation, spec: SuspensionSpec, speed: number, throttle: number): number {
  const steps = Math.ceil(PULL_TIME * spec.step_rate);
  const driveOn = (): number => {
    for (let step = 0; step < steps; step++) car.step({ throttle });
    return car.read("vx");
  };
  car.place({ speed });
  const before = driveOn();
  return (spec.chassis.mass * (driveOn() - before) * spec.step_rate) / steps;
}

/** `resistance` is the force of the air and the road against the car at a speed. */
export function measureResponses(
  spec: SuspensionSpec,
  resistance: (speed: number) => number,
  topSpeed: number,
): Responses {
  const car = directCar(spec);
  // Closer together at low speeds, where more changes.
  const speeds = Array.from({ length: ROWS }, (_, row) => topSpeed * ((row + 1) / (ROWS + 0.5)) ** 1.5);
  const gears = (spec.gearbox.ratios.length > 0 ? speeds : []).map((speed) => {
    const [coasting, pulling] = [0, PART_THROTTLE].map(
      (throttle) => forceAt(car, spec, speed, throttle) + resistance(speed),
    );
    const braking = Math.max(-coasting, 0);
    return { speed, braking, pull: Math.max((pulling + (1 - PART_THROTTLE) * braking) / PART_THROTTLE, 0) };
  });
  return {
    steerGain: steerGains(car, spec, speeds, 0),
    poweredSteerGain: steerGains(car, spec, speeds, PART_THROTTLE),
    gearPull: gears.map(({ speed, pull }) => [speed, pull]),
    engineBraking: gears.map(({ speed, braking }) => [speed, braking]),
  };
}
