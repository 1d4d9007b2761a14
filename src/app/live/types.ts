import type { Input } from "../../sim/input.ts";
import type { CarDescription } from "../../sim/models/model.ts";
import type { CarValues } from "../../sim/spec.ts";
import type { TrackSpec } from "../../sim/world/track.ts";
import type { Column } from "../../worker/live/row.ts";

export interface ChosenCar {
  id: string;
  name: string;
  color: string;
  /** The last values that resolved, with any drag under way. A new object whenever they change. */
  values: CarValues;
}

/** What the user chose, as far as the live run depends on it. */
export interface LiveSetup {
  cars: readonly ChosenCar[];
  /** The car that the sliders edit; on the same path, also the one that the keys drive. */
  selectedId: string;
  /** A new object whenever it changes. A change of waypoints alone does not restart the run. */
  track: TrackSpec;
  /** The CPU driver. One that the track has no course for gives way to the other. */
  cpu: "waypoints" | "racing";
  cpuDrifts: boolean;
  compare: "inputs" | "path";
}

/** A car at one moment. The object is reused, so copy what must last. */
export interface Moment {
  /** False when there is nothing to draw. */
  readonly present: boolean;
  /** Packed as in `sim/pose.ts`, and interpolated between steps. */
  readonly pose: Float64Array;
  /** NaN for a channel that the car lacks. */
  read(column: Column): number;
}

/** Rows in time order, one a step, from 0 to `length` − 1. */
export interface Rows {
  readonly length: number;
  /** Changes when rows are cut or replaced, but not when they are added or grow too old. */
  readonly epoch: number;
  /** `column` is from `COLUMN`, or `POSE_AT` + a place in the packed pose. */
  at(row: number, column: number): number;
  /** The last row at or before a time; −1 if there is none. */
  indexAt(time: number): number;
}

/** A car as it is shown, for readers that run every frame. */
export interface LiveCar {
  readonly id: string;
  /** At `live.time`. */
  readonly now: Moment;
  /** At `live.cursor`, while the pointer is over a plot. */
  readonly atCursor: Moment;
  /** The best lap at the same lap time; in a what-if or a manoeuvre, the car before the change. */
  readonly ghost: Moment;
  /** A soft body's particles at `live.time`, as in `Vehicle.particles`. */
  readonly particles: Float64Array | undefined;
  /** May run past `live.time`, when the user has scrubbed back or a stretch loops. */
  readonly history: Rows;
  /** In a what-if or a manoeuvre, the same stretch before the change. */
  readonly before: Rows | undefined;
}

export interface ShownCar extends ChosenCar {
  description: CarDescription;
  stepRate: number;
  /** Who drives it. */
  driver: "user" | "cpu" | "script";
  /** Why it is paused. */
  failure?: string;
}

/** One car's part in a manoeuvre: an input a step, from the start of its own track. */
export interface Script {
  track: TrackSpec;
  inputs: readonly Input[];
}

export interface Span {
  from: number;
  to: number;
}

/** What changes seldom enough to pass through React. */
export interface LiveStatus {
  /** The cars and the track to draw: a manoeuvre has its own track, and may leave cars out. */
  cars: readonly ShownCar[];
  track: TrackSpec;
  showing: "drive" | "what-if" | "manoeuvre" | "recording";
  /** The manoeuvre's name. */
  title: string;
  /** The stretch that loops, in seconds, unless a drive is showing. */
  loop: Span | undefined;
  /** Who has the wheel. */
  wheel: "user" | "cpu";
  paused: boolean;
  /** The timeline is behind the end of the drive. */
  rewound: boolean;
  /** 1 is real time. */
  speed: number;
  /** The plots run along the lap and not along time. */
  byDistance: boolean;
  /** Something to tell the user about the simulation itself. */
  notice: string | undefined;
}
