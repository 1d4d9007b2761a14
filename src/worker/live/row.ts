import { poseSize, TRANSFORM_SIZE } from "../../core/pose.ts";
import {
  ALL_WHEELS,
  type AnyWheelName,
  BODY_CHANNEL_NAMES,
  type Channel,
  WHEEL_QUANTITIES,
  WHEELS,
} from "../../schema/channels.ts";
import { INPUT_NAMES, type Input } from "../../schema/input.ts";

/** NaN without a course. `Progress` says what each means; flags are 0 or 1. */
const PROGRESS_COLUMNS = [
  "lap",
  "waypoint",
  "distance",
  "lap_time",
  "last_lap",
  "best_lap",
  "sector_1",
  "sector_2",
  "lap_flags",
  "last_lap_flags",
  "clean",
] as const;

/**
 * `placed` counts how often the car was put down afresh, so that a jump is not drawn as a move. `lost` is
 * overturned, off the road that it laps, or past a stage's end with no CPU to start again. The keys are the `LapConditions` of the step.
 */
const CAR_COLUMNS = [
  "mass",
  "step_rate",
  "placed",
  "lost",
  "overturned",
  "car_key",
  "course_key",
  "driver_key",
] as const;

export type Column = Channel | keyof Input | (typeof PROGRESS_COLUMNS | typeof CAR_COLUMNS)[number];

const channelsOf = (wheel: AnyWheelName): Channel[] =>
  WHEEL_QUANTITIES.map((quantity): Channel => `${quantity}_${wheel}`);

const NAMES: readonly Column[] = [
  ...BODY_CHANNEL_NAMES,
  ...WHEELS.flatMap(channelsOf),
  ...INPUT_NAMES,
  ...PROGRESS_COLUMNS,
  ...CAR_COLUMNS,
];

/** The packed pose of the body and four wheels follows the names, and ends the row of most cars. */
export const POSE_AT = NAMES.length;
export const ROW_SIZE = POSE_AT + poseSize(WHEELS.length);

/** Each further wheel makes the row longer by its channels and then its transform. */
const FURTHER_SIZE = WHEEL_QUANTITIES.length + TRANSFORM_SIZE;

export const rowSize = (wheels: number): number => ROW_SIZE + (wheels - WHEELS.length) * FURTHER_SIZE;
export const LONGEST_ROW = rowSize(ALL_WHEELS.length);

/** Where a wheel's transform starts. */
export const wheelPoseAt = (wheel: number): number =>
  wheel < WHEELS.length ? POSE_AT + poseSize(wheel) : rowSize(wheel + 1) - TRANSFORM_SIZE;

/**
 * Each value's place in a row, which is a car after one step. `t` comes first, a channel that the car
 * lacks is NaN, and the inputs are those of the step that led to the row.
 */
export const COLUMN = Object.fromEntries([
  ...NAMES.map((name, at) => [name, at]),
  ...ALL_WHEELS.flatMap((name, wheel) =>
    wheel < WHEELS.length ? [] : channelsOf(name).map((channel, at) => [channel, rowSize(wheel) + at]),
  ),
]) as Readonly<Record<Column, number>>;

/** Seconds that can be scrubbed back through. */
export const HISTORY_SECONDS = 180;
