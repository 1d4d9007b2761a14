import { GRAVITY } from "../../../core/constants.ts";
import { clamp, cos } from "../../../core/math/functions.ts";
import { Simulation } from "../../../runtime/simulation.ts";
import { CHANNELS, type Channel } from "../../../schema/channels.ts";
import { rounded } from "../../../schema/digits.ts";
import type { CarSpec } from "../../../schema/models/index.ts";
import { describeCar } from "../../../schema/spec.ts";
import { type EditedValues, type Section, sectionFor } from "./edits.ts";
import { firstChange, type RecordedDrive, sliceRows } from "./recorded.ts";
import { type Columns, stateReader } from "./recorded-state.ts";
import type { DriveScript, RecordedState } from "./script.ts";
import { average, finite, noiseOf, quantile, rootMeanSquare, unwrapped } from "./signal.ts";
import { type LoggedSteering, loggedSteering } from "./steering.ts";
import { SPARSEST } from "./units/inputs.ts";

/** One channel of a recording, at the drive's `times`. */
export interface Signal {
  readonly name: Channel;
  readonly values: Float64Array;
  /** How much it varies, which errors are judged against. */
  readonly scale: number;
  readonly noise: number;
}

/** A recording made ready to compare cars with. Times count from its start. */
export interface ReferenceDrive extends Pick<DriveScript, "t" | "inputs" | "underWay" | "times"> {
  /** The recording's own time at the start. */
  readonly start: number;
  readonly signals: readonly Signal[];
  /** The drive in segments of a few seconds: the state at the start of each. */
  readonly initialStates: readonly RecordedState[];
  /** The indices of `times` at which each segment begins, and then their count. */
  readonly boundaries: readonly number[];
  /** The part of the recording whose edits the car can take, on the recording's clock. */
  readonly section: Section;
  /** The edited keys' values. The first is at time 0. */
  readonly editedValues: readonly EditedValues[];
  /** The usual time between rows, s. */
  readonly spacing: number;
  /** For steering that was logged as an angle. */
  readonly steering?: LoggedSteering;
  readonly warnings: readonly string[];
}

/** What any model can be asked to reproduce. The other channels are details. */
export const MOTION: readonly Channel[] = [
  "speed",
  "yaw_rate",
  "slip_angle",
  "ay",
  "ax",
  "vx",
  "vy",
  "yaw",
  "x",
  "y",
];
/** Errors add up in these, and their zero is the game's own, so each segment is aligned afresh. */
export const POSE_CHANNELS: readonly Channel[] = ["x", "y", "z", "yaw"];
/** These jump, and give a search no derivative. */
const STEPPED: readonly Channel[] = [
  "t",
  "gear",
  "drifting",
  "boost",
  "step_capped",
  "airborne",
  "boost_tier",
];

export const SEGMENT_TIME = 3; // s
const LONGEST = 120; // s
const MAX_VALUES = 40_000;
const MAX_TIMES = 4000;
const MIN_ROWS = 3;
/** The cosine of the greatest tilt at which a segment may begin. */
const UPRIGHT = 0.7;
/** Below this share of the drive's top speed, slip is mostly rounding. */
const CRAWL = 0.05;
/** The least scale, by unit, so that a channel which hardly moves is not magnified. */
const FLOORS: Record<string, number | undefined> = {
  m: 0.001,
  rad: 0.003,
  "rad/s": 0.01,
  "m/s": 0.02,
  "m/s²": 0.1,
};

/** Some cars have no slip at all, and a degree of it is still no great error, rad. */
const MIN_SLIP = 0.03;

/** Whether a car can be put back on the recording, which takes its speed. */
export const canRestart = ({ initialStates }: ReferenceDrive): boolean =>
  initialStates.length > 1 && initialStates.some(({ vx, speed }) => (vx ?? speed) !== undefined);

const varies = (values: Float64Array): boolean =>
  quantile(values, 1) - quantile(values, 0) > 1e-6 * (1 + Math.abs(average(values)));

/** The channels to match, the most telling first. Throws, with words for the user, if there are none. */
export function sharedChannels({ t, channels }: RecordedDrive, spec: CarSpec): Channel[] {
  if (t.length < MIN_ROWS || t[0] === t[t.length - 1])
    throw new Error(`there is nothing to match: a drive needs at least ${MIN_ROWS} rows at different times`);
  const has = new Simulation(spec).channels;
  const logged = [...new Set([...MOTION, ...(Object.keys(channels) as Channel[])])].filter(
    (name) => !STEPPED.includes(name) && finite(channels[name] ?? new Float64Array()).length >= MIN_ROWS,
  );
  if (logged.length === 0)
    throw new Error("there is nothing to match: no column holds a channel, such as speed, yaw_rate, x or y");
  const shared = logged.filter((name) => has.includes(name));
  if (shared.length === 0)
    throw new Error(
      `there is nothing to match: the ${spec.model} model has no ${logged.slice(0, 4).join(", ")}`,
    );
  // Some channels have no value until the first step.
  if (!shared.some((name) => varies((channels[name] ?? t).subarray(1))))
    throw new Error("there is nothing to match: no channel ever changes");
  return shared;
}

/** The rows to use: all, or from just before the first change of input in a drive that is too long. */
function rowsToUse(recorded: RecordedDrive): [from: number, to: number] {
  const { t } = recorded;
  const last = t[t.length - 1];
  if (last - t[0] <= LONGEST) return [0, t.length];
  const begins = Math.min(t[firstChange(recorded)], last - LONGEST);
  const from = begins - t[0] < LONGEST / 4 ? 0 : t.findIndex((time) => time >= begins - 1);
  return [from, Math.max(t.findLastIndex((time) => time <= t[from] + LONGEST) + 1, from + MIN_ROWS)];
}

function scaleOf(name: Channel, values: Float64Array, boundaries: readonly number[], weight: number): number {
  // A glitch in the log must not set the scale.
  const [low, high] = [quantile(values, 0.01), quantile(values, 0.99)];
  const kept = values.map((value) => clamp(value, low, high));
  const level = average(kept);
  const isPose = POSE_CHANNELS.includes(name);
  // A pose varies about the mean of each segment, and any other channel about that of the whole drive.
  const ends = isPose ? boundaries : [0, kept.length];
  for (let end = 1; end < ends.length; end++) {
    const part = kept.subarray(ends[end - 1], ends[end]);
    const middle = average(part);
    part.set(part.map((value) => value - middle));
  }
  const { unit } = CHANNELS[name];
  const floor = FLOORS[unit] ?? (unit === "N" ? 0.002 * weight : unit === "N·s" ? 1e-4 * weight : 0.005);
  return Math.max(rootMeanSquare(kept), isPose ? 0 : 0.05 * Math.abs(level), floor);
}

/** Gives x and y the larger of their scales, since a path has no favoured direction. */
function withOnePathScale(signals: readonly Signal[]): Signal[] {
  const path = signals.filter(({ name }) => name === "x" || name === "y");
  const scale = Math.max(...path.map((signal) => signal.scale));
  return signals.map((signal) => (path.includes(signal) ? { ...signal, scale } : signal));
}

/** A lap alone, if it was asked for or the drive is too long to match whole. Otherwise the drive itself. */
export function lapToMatch(
  recorded: RecordedDrive,
  lap: { from: number; to: number } | undefined,
  isAskedFor: boolean,
): RecordedDrive {
  const { t } = recorded;
  if (!lap || (!isAskedFor && t[t.length - 1] - t[0] <= LONGEST)) return recorded;
  return sliceRows(
    recorded,
    t.findIndex((time) => time >= lap.from),
    t.findLastIndex((time) => time <= lap.to) + 1,
  );
}

/** A car is put back on a recording from above and on its wheels, which cannot be done in a jump or a loop. */
const canPlaceAt = ({ airborne, roll, pitch }: Columns, row: number): boolean =>
  airborne?.[row] !== 1 && !(cos(roll?.[row] ?? 0) * cos(pitch?.[row] ?? 0) < UPRIGHT);

/** The indices of `times` at which segments begin: at each reset, and evenly between, as soon as `isReady`. */
function segmentStarts(
  times: Float64Array,
  resets: readonly number[],
  isReady: (index: number) => boolean,
): number[] {
  const ends = [0, ...resets, times[times.length - 1]];
  const starts = ends.slice(1).flatMap((end, part) => {
    const duration = end - ends[part];
    const count = Math.max(Math.round(duration / SEGMENT_TIME), 1);
    return Array.from({ length: count }, (_, index) => {
      const start = ends[part] + (index * duration) / count;
      return times.findIndex((time, at) => time >= start && (index === 0 || time >= end || isReady(at)));
    });
  });
  return [...new Set(starts)].filter((at) => at >= 0);
}

export function prepareDrive(whole: RecordedDrive, spec: CarSpec): ReferenceDrive {
  const section = sectionFor(spec, whole.edits ?? [], whole.t[0], whole.t[whole.t.length - 1]);
  const part = sliceRows(whole, whole.t.indexOf(section.from), whole.t.lastIndexOf(section.to) + 1);
  const shared = sharedChannels(part, spec);
  const recorded = sliceRows(part, ...rowsToUse(part));
  const { inputs, channels: columns } = recorded;
  const start = recorded.t[0];
  const t = recorded.t.map((time) => time - start);
  if (columns.yaw) columns.yaw = unwrapped(columns.yaw);
  const duration = t[t.length - 1];
  const spacing = duration / (t.length - 1);
  if (spacing > SPARSEST)
    throw new Error(
      `its rows are ${rounded(spacing, 3)} s apart, which is too far to match; t must be in seconds`,
    );
  // An impulse is per step, so it means something else in a log at another rate.
  const isOurRate = Math.abs(spacing * spec.step_rate - 1) < 0.02;
  const names = shared.filter((name) => name !== "lateral_impulse" || isOurRate || shared.length === 1);

  const stride = Math.ceil(t.length / Math.min(MAX_VALUES / names.length, MAX_TIMES));
  const thinned = (values: Float64Array): Float64Array => values.filter((_, row) => row % stride === 0);
  const times = thinned(t);
  const resets = (whole.resets ?? [])
    .map((time) => time - start)
    .filter((time) => time > 0 && time <= duration);
  const starts = segmentStarts(times, resets, (index) => canPlaceAt(columns, index * stride));
  const boundaries = [...starts, times.length];
  const stateAt = stateReader(t, columns);
  const initialStates = starts.map((index) => {
    const reset = resets.findLast((time) => time > times[index - 1] && time <= times[index]);
    return reset === undefined ? stateAt(index * stride) : { ...stateAt(t.indexOf(reset)), isReset: true };
  });
  const editedValues = section.editedValues
    .filter(({ time }, index, all) => time - start < duration && !(all[index + 1]?.time <= start))
    .map(({ time, values }) => ({ time: Math.max(time - start, 0), values }));

  const speeds = thinned(columns.speed ?? columns.vx ?? t.map(() => 1)).map(Math.abs);
  const fastest = quantile(speeds, 0.99);
  const crawl = CRAWL * fastest;
  const weight = describeCar(spec).mass * GRAVITY;
  const signals = names.map((name): Signal => {
    const logged = columns[name] ?? t;
    const values = thinned(logged).map((value, index) =>
      name.startsWith("slip_") && speeds[index] < crawl ? Number.NaN : value,
    );
    const least = name === "slip_angle" ? MIN_SLIP : name === "vy" ? MIN_SLIP * fastest : 0;
    return {
      name,
      values,
      scale: Math.max(scaleOf(name, values, boundaries, weight), least),
      noise: noiseOf(logged),
    };
  });
  const why = part.t.length < whole.t.length ? ", since it has an edit that this car cannot take" : "";
  const warnings =
    t.length < whole.t.length
      ? [`Only ${rounded(duration, 3)} s of the drive are matched, from t = ${start.toFixed(1)} s${why}.`]
      : [];
  const { vx, speed = 0, yawRate = 0 } = initialStates[0];
  const underWay = Math.abs(vx ?? speed) > crawl && (start > 1 || Math.abs(yawRate) > 0.05);
  return {
    start,
    t,
    inputs,
    underWay,
    times,
    signals: withOnePathScale(signals),
    initialStates,
    boundaries,
    section,
    editedValues,
    spacing,
    steering: loggedSteering(recorded, spec),
    warnings,
  };
}
