// What a car's engine gives at the road, and what holds it back. Speeds are in m/s and forces in N.
import { wheeledGeometry } from "../../../core/body/geometry.ts";
import { AIR_DENSITY, GRAVITY } from "../../../core/constants.ts";
import { Controls } from "../../../core/controls.ts";
import { SurfaceTable } from "../../../core/ground/surface-table.ts";
import { Drivetrain } from "../../../core/wheels/drivetrain.ts";
import { TireCache } from "../../../core/wheels/tire-cache.ts";
import { TORQUE_SAMPLES } from "../../../core/wheels/torque-curve.ts";
import { ALL_WHEELS } from "../../../schema/channels.ts";
import type { Point } from "../../../schema/param.ts";
import type { WheeledSpec } from "../../../schema/wheeled/params.ts";
import type { Sample } from "../../state/playback/types.ts";

/** Seconds. In so short a substep the wheels gain no speed that counts. */
const INSTANT = 1e-9;
/** Short of the redline by this share, where the limiter has yet to cut the drive. */
const BEFORE_LIMITER = 1e-4;
/** A car that nothing holds back is drawn up to this many times the speed at which power starts to limit it. */
const WIDEST = 12;
const LEAST_SPEED = 0.1;

export interface DriveCurves {
  /** Force at full throttle against speed: for each gear up to its redline, or else the one of constant power. */
  readonly gears: readonly (readonly Point[])[];
  /** The highest speed at which it can hold its own on level tarmac. Missing if that is off the curves. */
  readonly topSpeed: number | undefined;
  /** Whether the redline ends it there, with force to spare. */
  readonly atRedline: boolean;
}

/** Drag and rolling resistance on level ground. */
export function resistanceAt({ aero, chassis, wheels }: WheeledSpec, speed: number): number {
  const pressure = (AIR_DENSITY * speed ** 2) / 2;
  const load = Math.max(chassis.mass * GRAVITY + aero.downforce_area * pressure, 0);
  return aero.drag_area * pressure + wheels.rolling_resistance * load;
}

/** Asks the core's own engine, held in one gear with its wheels at one speed. */
function dynamometer(spec: WheeledSpec): {
  forceAt(gear: number, speed: number): number;
  redlineOf(gear: number): number;
} {
  const geometry = wheeledGeometry(spec);
  const drivetrain = new Drivetrain(geometry.axleCount(), new SurfaceTable(0), new TireCache());
  drivetrain.configure({ ...spec, gearbox: { ...spec.gearbox, manual: true } }, geometry, INSTANT, 0);
  const { engine, wheels, velocity } = drivetrain;
  const controls = Object.assign(new Controls(), { throttle: 1 });
  const forceAt = (gear: number, speed: number): number => {
    for (const wheel of wheels) wheel.rimSpeed = speed;
    engine.gearbox.gear = gear;
    engine.update(controls, velocity);
    return engine.force;
  };
  const redlineOf = (gear: number): number => {
    forceAt(gear, 0);
    // With unlike wheels, the engine's rim is not quite any of them.
    const perSpeed = drivetrain.axles.reduce((sum, { driveShare }) => sum + 2 * driveShare, 0);
    return engine.gearbox.topSpeed / perSpeed;
  };
  return { forceAt, redlineOf };
}

function sampled(forceAt: (speed: number) => number, end: number, samples: number): Point[] {
  return Array.from({ length: samples + 1 }, (_, index): Point => {
    const speed = (end * index) / samples;
    return [speed, forceAt(speed)];
  });
}

/** The last speed on a curve at which it has force to spare. */
function lastSurplus(spec: WheeledSpec, curve: readonly Point[]): number {
  const surplus = curve.map(([speed, force]) => force - resistanceAt(spec, speed));
  const last = surplus.findLastIndex((force) => force > 0);
  if (last < 0) return 0;
  if (last === curve.length - 1) return curve[last][0];
  const share = surplus[last] / (surplus[last] - surplus[last + 1]);
  return curve[last][0] + share * (curve[last + 1][0] - curve[last][0]);
}

/** Constant power has no redline, so its curve ends some way past its top speed. */
function constantPowerEnd(spec: WheeledSpec, forceAt: (speed: number) => number): number {
  const { power_kw, efficiency, max_force } = spec.drive;
  const knee = Math.max((1000 * power_kw * efficiency) / max_force || 0, LEAST_SPEED);
  if (!Number.isFinite(knee)) return LEAST_SPEED;
  const widest = spec.aero.drag_area > 0 ? Number.POSITIVE_INFINITY : WIDEST * knee;
  let end = LEAST_SPEED;
  while (end < widest && forceAt(end) > resistanceAt(spec, end)) end *= 1.05;
  return 1.1 * end;
}

export function driveCurves(spec: WheeledSpec): DriveCurves {
  const { forceAt, redlineOf } = dynamometer(spec);
  const inGear = (gear: number) => (speed: number) => forceAt(gear, speed);
  const { ratios } = spec.gearbox;
  const gears =
    ratios.length > 0
      ? ratios.map((_, index) =>
          sampled(inGear(index + 1), redlineOf(index + 1) * (1 - BEFORE_LIMITER), TORQUE_SAMPLES),
        )
      : [sampled(inGear(1), constantPowerEnd(spec, inGear(1)), 3 * TORQUE_SAMPLES)];
  const top = Math.max(...gears.map((curve) => lastSurplus(spec, curve)));
  const atEnd = gears.some((curve) => curve.at(-1)?.[0] === top);
  return {
    gears,
    topSpeed: atEnd && ratios.length === 0 ? undefined : top,
    atRedline: atEnd && ratios.length > 0,
  };
}

/** A car's speed, and the drive that reaches the road. A tire's own force has rolling resistance taken off it. */
export function drivePointOf({ wheels }: WheeledSpec, sample: Pick<Sample, "read">): Point {
  const forces = ALL_WHEELS.map(
    (wheel) => sample.read(`fx_${wheel}`) + wheels.rolling_resistance * sample.read(`normal_force_${wheel}`),
  );
  return [sample.read("forward_speed"), forces.reduce((sum, force) => sum + (force || 0), 0)];
}
