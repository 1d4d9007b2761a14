import { atan2, cos, sin } from "../../../core/math/functions.ts";
import { BODY_CHANNEL_NAMES } from "../../../schema/channels.ts";
import { mean } from "../../series.ts";
import { MOTION, POSE_CHANNELS, type ReferenceDrive, type Signal } from "./drive.ts";
import { average } from "./signal.ts";

/** A car that was put down in motion needs this long for its springs and wheels to catch up, s. */
const SETTLING = 0.4;
/** The error of a simulation that has broken down, in scales. */
const BROKEN = 100;
/** No channel is trusted to better than this share of its scale. */
const FINEST = 0.003;
/** A detail that is further off than this share of its scale is not of this model, or not of this car. */
const UNMATCHABLE = 0.3;
/** Beyond this many times a channel's sigma, an error counts linearly: a glitch, or a crash. */
const OUTLIER = 2;
/** Four wheels' channels together weigh as much as one of the body's. */
const WHEEL_SHARE = 0.25;

/** Turns a segment of path about its middle to lie along the recorded one. */
function rotateOnto(path: readonly Float64Array[], recorded: readonly Float64Array[]): void {
  const [x, y] = path;
  // Both middles are taken over the rows at which the recording has no gap.
  const known = (values: Float64Array): Float64Array =>
    values.map((value, at) => (Number.isFinite(recorded[0][at] + recorded[1][at]) ? value : Number.NaN));
  const [[ax, ay], [bx, by]] = [path, recorded].map((pair) =>
    pair.map((values) => {
      const middle = average(known(values));
      return values.map((value) => value - middle);
    }),
  );
  const angle = atan2(
    average(ax.map((_, at) => ax[at] * by[at] - ay[at] * bx[at])),
    average(ax.map((_, at) => ax[at] * bx[at] + ay[at] * by[at])),
  );
  const [sine, cosine] = [sin(angle), cos(angle)];
  x.set(ax.map((_, at) => ax[at] * cosine - ay[at] * sine));
  y.set(ax.map((_, at) => ax[at] * sine + ay[at] * cosine));
}

/** Moves each segment of a car's position and heading onto the recording's, in place. Their shape is what counts. */
export function align({ signals, boundaries }: ReferenceDrive, simulated: Float64Array[]): void {
  const path = ["x", "y"].map((name) => signals.findIndex((signal) => signal.name === name));
  for (
    let boundary = 1;
    boundary < boundaries.length && boundaries[boundary] <= simulated[0].length;
    boundary++
  ) {
    const part = (values: Float64Array): Float64Array =>
      values.subarray(boundaries[boundary - 1], boundaries[boundary]);
    if (!path.includes(-1))
      rotateOnto(
        path.map((index) => part(simulated[index])),
        path.map((index) => part(signals[index].values)),
      );
    for (const [index, { name, values }] of signals.entries()) {
      if (!POSE_CHANNELS.includes(name)) continue;
      const [own, recorded] = [part(simulated[index]), part(values)];
      const offset = average(own.map((value, at) => recorded[at] - value));
      own.set(own.map((value) => value + offset));
    }
  }
}

/** Each channel's errors in scales. They are NaN in a gap, and just after each of the times in `placed`. */
export function errorsOf(
  { signals, times }: ReferenceDrive,
  simulated: readonly Float64Array[],
  placed: readonly number[],
): Float64Array[] {
  const settling = Math.min(SETTLING, times[times.length - 1] / 4);
  const skipped = times.map((time) =>
    Number(placed.some((start) => time >= start && time < start + settling)),
  );
  return signals.map(({ values, scale }, index) =>
    simulated[index].map((value, at) => {
      if (skipped[at] || Number.isNaN(values[at])) return Number.NaN;
      const error = (value - values[at]) / scale;
      return Math.abs(error) < BROKEN ? error : error < 0 ? -BROKEN : BROKEN;
    }),
  );
}

/** A channel's error in scales. Glitches sway the mean size less than the RMS, of which it is √(2/π) for noise. */
const sigmaOf = (errors: Float64Array): number => average(errors.map(Math.abs)) * Math.sqrt(Math.PI / 2);

/** The part of a channel's error that is not the recording's own noise, in scales. */
export function misfitOf({ noise, scale }: Signal, errors: Float64Array): number {
  const [error, floor] = [sigmaOf(errors), noise / scale];
  return Math.sqrt(Math.max(error * error - floor * floor, 0));
}

/** One figure for a whole drive: the mean misfit of the car's motion, or of its details if it has only those. */
export function misfit({ signals }: ReferenceDrive, errors: readonly Float64Array[]): number {
  const all = signals.map((signal, index) => misfitOf(signal, errors[index]));
  const motion = all.filter((_, index) => MOTION.includes(signals[index].name));
  return mean(motion.length > 0 ? motion : all);
}

export interface Weight {
  /** The standard deviation of the channel's error, in scales. */
  readonly sigma: number;
  /** 0 leaves it out. */
  readonly share: number;
}

/**
 * Weighs each channel by how well it has been matched, so that a noisy one counts for less. Before any fit
 * there is nothing to go by, and motion leads.
 */
export function channelWeights(
  { signals }: ReferenceDrive,
  errors: readonly Float64Array[],
  isFitted: boolean,
): Weight[] {
  const hasMotion = signals.some(({ name }) => MOTION.includes(name));
  const weights = signals.map((signal, index) => {
    const sigma = Math.max(sigmaOf(errors[index]), isFitted ? FINEST : 0.3);
    if (MOTION.includes(signal.name) || !hasMotion) return { sigma, share: 1 };
    if (isFitted && misfitOf(signal, errors[index]) > UNMATCHABLE) return { sigma, share: 0 };
    return {
      sigma,
      share: (BODY_CHANNEL_NAMES.includes(signal.name) ? 1 : WHEEL_SHARE) * (isFitted ? 1 : 0.2),
    };
  });
  const total = weights.reduce((sum, { share }) => sum + share, 0);
  return weights.map(({ sigma, share }) => ({ sigma, share: share / total }));
}

/** All errors as one list, whose squares add up to about 1 when each is one sigma. */
export function weightedResiduals(errors: readonly Float64Array[], weights: readonly Weight[]): Float64Array {
  const { length } = errors[0];
  const outputs = new Float64Array(errors.length * length);
  for (const [index, { sigma, share }] of weights.entries()) {
    const scale = Math.sqrt(share / length);
    for (let at = 0; at < length; at++) {
      const error = errors[index][at] / sigma || 0;
      const size = error / OUTLIER;
      outputs[index * length + at] = scale * error * Math.sqrt(2 / (1 + Math.sqrt(1 + size * size)));
    }
  }
  return outputs;
}
