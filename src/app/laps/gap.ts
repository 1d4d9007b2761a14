import { COLUMN } from "../../worker/live/row.ts";
import type { Rows } from "../live/types.ts";

/** The lap time at which a lap's rows reached a distance; NaN if they have not. */
export function lapTimeAt(rows: Rows, distance: number): number {
  let [low, high] = [0, rows.length - 1];
  if (high < 1 || !(distance <= rows.at(high, COLUMN.distance))) return Number.NaN;
  while (high - low > 1) {
    const middle = (low + high) >> 1;
    if (rows.at(middle, COLUMN.distance) < distance) low = middle;
    else high = middle;
  }
  const from = rows.at(low, COLUMN.distance);
  const share = Math.max((distance - from) / (rows.at(high, COLUMN.distance) - from), 0) || 0;
  return rows.at(low, 0) + share * (rows.at(high, 0) - rows.at(low, 0));
}

const lapOf = (rows: Rows): number => rows.at(0, COLUMN.lap);

/**
 * How much longer one car took than another from the line to a distance, given their laps, newest first.
 * It compares the latest lap on which both got there, so a standing start never meets a flying one.
 */
export function timeLost(
  own: readonly Rows[],
  theirs: readonly Rows[],
  distance: number,
): { lap: number; seconds: number } | undefined {
  const passes = [own, theirs].map((laps) => laps.filter((rows) => !Number.isNaN(lapTimeAt(rows, distance))));
  if (passes.some((laps) => laps.length === 0)) return undefined;
  const lap = Math.min(...passes.map(([latest]) => lapOf(latest)));
  const [mine, other] = passes.map((laps) => laps.find((rows) => lapOf(rows) === lap) ?? laps[0]);
  return { lap, seconds: lapTimeAt(mine, distance) - lapTimeAt(other, distance) };
}
