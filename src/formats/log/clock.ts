// A log's times, and its columns on them, whatever rate each was sampled at.

import { stepsAfter } from "../../schema/sampling.ts";
import { type Diagnostic, FileError, warningAt } from "../diagnostic.ts";
import { median } from "../median.ts";
import { type Choice, placeOf } from "./choose.ts";
import type { LogTable, TableColumn } from "./table.ts";

/** A column's values at the times when it was sampled. */
export interface Samples {
  readonly t: Float64Array;
  readonly values: Float64Array;
}

export interface Clock {
  /** Of each row of the table; NaN for one that has none. In seconds, unless the column states no unit. */
  readonly ofRows: Float64Array;
  /** Without those rows. */
  readonly t: Float64Array;
  /** Where the file's time began again from 0, as some exports have it do each lap. */
  readonly restarts: readonly number[];
  /** A time of the file's on this clock. */
  at(time: number): number;
}

/** A clock beyond these counts seconds, or milliseconds, since some date. */
const CALENDAR_SECONDS = 1e6;
const CALENDAR_MILLISECONDS = 1e11;
/** A time that falls to under this share of itself has begun again. */
const RESTART = 0.02;

const stepsOf = (t: Float64Array): Float64Array => t.subarray(1).map((time, at) => time - t[at]);

function clockFromRate(table: LogTable, warnings: Diagnostic[]): Clock {
  const { sampleRate = 0, lines } = table;
  if (!(sampleRate > 0))
    throw new FileError(placeOf(table), "no column is known to be the time; name it t, or say which it is");
  warnings.push(
    warningAt(
      placeOf(table),
      `no column is the time, so the rows are taken at the file's sample rate of ${sampleRate} Hz`,
    ),
  );
  const t = lines.map((_, row) => row / sampleRate);
  return { ofRows: t, t, restarts: [], at: (time) => time };
}

/** Throws a `FileError`. */
export function clockOf(table: LogTable, choice: Choice | undefined, warnings: Diagnostic[]): Clock {
  if (!choice) return clockFromRate(table, warnings);
  const { column, unit, sign = 1 } = choice;
  const warn = (message: string): void => void warnings.push(warningAt(placeOf(table, column), message));
  const first = column.values.find(Number.isFinite) ?? 0;
  const isMilliseconds = !unit && first >= CALENDAR_MILLISECONDS;
  if (isMilliseconds) warn("t is read as milliseconds, since it is too large for a date in seconds");
  const perSecond = isMilliseconds ? 1000 : 1 / (unit?.size ?? 1);
  const zero = first / perSecond >= CALENDAR_SECONDS ? first : 0;
  const at = (time: number): number => (sign * (time - zero)) / perSecond;
  const restarts: number[] = [];
  let [offset, latest, step] = [0, Number.NaN, 0];
  const ofRows = column.values.map((logged, row) => {
    if (Number.isNaN(logged)) return logged;
    if (at(logged) < at(latest)) {
      if (zero !== 0 || !(logged >= 0 && logged < RESTART * latest))
        throw new FileError(
          { ...placeOf(table), line: table.lines[row] },
          `the time goes back from ${latest} to ${logged}`,
        );
      offset += at(latest) + step - at(logged);
      restarts.push(offset + at(logged));
    } else step = at(logged) - at(latest) || step;
    latest = logged;
    return offset + at(logged);
  });
  const t = ofRows.filter(Number.isFinite);
  if (restarts.length > 0) warn("the time begins again from 0, which is taken as the start of a lap");
  if (t.length < ofRows.length) warn(`${ofRows.length - t.length} rows have no time, and are left out`);
  return { ofRows, t, restarts, at };
}

/** Some exports give each column its own time, in a column to its left that is named as the first is. */
export function timesFor(
  table: LogTable,
  clock: Clock,
  time: Choice | undefined,
  column: TableColumn,
): Float64Array {
  const own = table.columns.findLast(
    ({ header, cell }) => header === time?.column.header && cell < column.cell,
  );
  return own && own !== time?.column ? own.values.map(clock.at) : clock.ofRows;
}

const pick = ({ t, values }: Samples, keeps: (at: number) => boolean): Samples => {
  const kept = Uint8Array.from(t, (_, at) => Number(keeps(at)));
  return { t: t.filter((_, at) => kept[at]), values: values.filter((_, at) => kept[at]) };
};

/** The cells that have both a time and a number. */
export const filled = (rows: Samples): Samples =>
  pick(rows, (at) => Number.isFinite(rows.t[at] + rows.values[at]));

/** A column is held between its samples if they are this many rows apart, and there are this many. */
const HELD_ROWS = 2.5;
const FEWEST_SAMPLES = 8;
/** No sensor that we use is slower, s. */
const SLOWEST = 2.5;

/** Without the rows that only repeat a slow sensor's last sample, as a phone's log does with its GPS. */
export function withoutHeld(samples: Samples): Samples {
  const { t, values } = samples;
  const changes = t.filter((_, at) => at > 0 && values[at] !== values[at - 1]);
  const period = median(stepsOf(changes));
  if (changes.length < FEWEST_SAMPLES || !(period <= SLOWEST) || period < HELD_ROWS * median(stepsOf(t)))
    return samples;
  let [last, next] = [-Infinity, 0];
  return pick(samples, (at) => {
    while (changes[next] < t[at]) next++;
    // A value that stays for longer has been sampled again.
    const isSample =
      values[at] !== values[at - 1] || (t[at] - last >= period && !(changes[next] - t[at] < period / 2));
    if (isSample) last = t[at];
    return isSample;
  });
}

/** A channel with no samples for this many times their usual spacing has a gap. */
const GAP = 4;

/** At other times, on straight lines between the samples. A control has no gaps, and keeps its steps. */
export function resampled({ t, values }: Samples, times: Float64Array, isControl: boolean): Float64Array {
  const longest = isControl ? Infinity : GAP * (median(stepsOf(t)) || 0);
  let at = 0;
  return times.map((time, row) => {
    // Rows may share a time, and each then keeps its own value.
    if (t[row] === time && t.length === times.length) return values[row];
    while (at + 1 < t.length && t[at + 1] <= time) at++;
    const span = t[at + 1] - t[at];
    if (time === t[at]) return values[at];
    if (time < t[at] || at + 1 === t.length) return isControl ? values[at] : Number.NaN;
    if (span > longest) return Number.NaN;
    if (isControl && stepsAfter(values, at)) return values[at];
    return values[at] + ((values[at + 1] - values[at]) * (time - t[at])) / span;
  });
}
