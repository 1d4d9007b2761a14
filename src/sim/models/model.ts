import type { Channel, Readers } from "../channels.ts";
import type { Controls } from "../controls.ts";
import type { CommonSpec } from "../params/common.ts";
import type { NumberParam, ParamReader, ParamTable, Point } from "../params/param.ts";
import type { StatePart } from "../state.ts";
import type { StartSpec, Triple } from "../world/track.ts";
import type { World } from "../world/world.ts";
import type { Handling } from "./handling.ts";

/** A car as data, for drawing, keys, drivers and exporters. Metres, from the origin of its pose. */
export interface CarDescription {
  mass: number;
  /** The body's box. `height` is the roof's, above the ground at rest. */
  length: number;
  width: number;
  height: number;
  groundClearance: number;
  /** The middle of the body's box, as [forward, left]. */
  center: Point;
  /** How far the pose's origin is above the ground at rest. */
  originHeight: number;
  /** As [forward, left]; [0, 0] unless the pose's origin is elsewhere. */
  centerOfMass: Point;
  cgHeight: number;
  /** The body seen from above, counter-clockwise, when the file gives it a shape. */
  outline?: readonly Point[];
  wheelbase: number;
  trackWidth: number;
  wheelRadius: number;
  wheelWidth: number;
  /** As [forward, left], in the order fl, fr, rl, rr. */
  wheelPositions: readonly Point[];
  /** Particles a side of a soft body; 0 for a rigid one. */
  latticeSize: number;
  /** The outermost particles of a soft body at rest, in the body's axes. */
  latticeRest?: { min: Triple; max: Triple };
  /** Channels worked out from acceleration, which the model does not simulate. */
  estimates: readonly Channel[];
  /** Holding the brake at a standstill drives backward. Otherwise reverse is negative throttle. */
  brakeReverses: boolean;
  /** Rides on springs: it meets shapes, and can jump and roll over. */
  sprung: boolean;
  /** Its handling changes with `step_rate`. */
  dependsOnStepRate: boolean;
}

/** Something to tell the user about a combination of values. An error refuses the car. */
export interface Finding {
  /** A warning is a likely mistake; a note is worth knowing and no fault of the file. */
  severity: "error" | "warning" | "note";
  key: string;
  message: string;
}

/** A slider that is no key itself: it moves the keys behind something that a designer feels. */
export interface FeelSlider extends Omit<NumberParam, "default"> {
  read(car: ParamReader): number;
  /** The keys' new values. */
  write(car: ParamReader, value: number): Record<string, number>;
}

/** Ground position, heading and velocity in world axes: what survives a change of model. */
export interface GroundMotion {
  x: number;
  y: number;
  yaw: number;
  velocityX: number;
  velocityY: number;
  yawRate: number;
}

/** The moving state of one car of one model. */
export interface Vehicle<Spec extends CommonSpec = CommonSpec> {
  /** Derives constants from new values, and keeps the motion. */
  configure(spec: Spec): void;
  /** Puts a new vehicle, settled, on the ground. */
  place(motion: GroundMotion, start: Pick<StartSpec, "drop" | "roll">): void;
  /** One step of 1 / step_rate. Allocates nothing. */
  step(controls: Controls): void;
  motion(): GroundMotion;
  readers(): Readers;
  /** Writes the body and the four wheels as `pose.ts` lays them out. */
  writePose(out: Float64Array): void;
  /** Everything that a step changes. */
  state(): StatePart[];
  /** A soft body's particles: x, y, z of each in the body's axes, with x varying fastest. */
  readonly particles?: Float64Array;
}

export interface Model<Spec extends CommonSpec = CommonSpec> {
  readonly name: Spec["model"];
  readonly label: string;
  /** The games that it suits. */
  readonly summary: string;
  /** Every key of its files but `format`, `name`, `model` and `[targets]`. */
  readonly params: ParamTable;
  readonly feel: Readonly<Record<string, FeelSlider>>;
  /** The keys and feel sliders that matter first. */
  readonly firstSliders: readonly string[];
  /** A file with this table and no `model` is of this model. */
  readonly impliedByTable?: string;
  check(spec: Spec): Finding[];
  describe(spec: Spec): CarDescription;
  create(spec: Spec, world: World): Vehicle<Spec>;
  /** How the CPU drives a vehicle made by `create`. `slope` is the sine of the ground's. */
  handling(spec: Spec, vehicle: Vehicle<Spec>, slope: number): Handling;
}
