import { csvRow } from "../../formats/csv/write.ts";
import { CHANNELS, type Channel } from "../../sim/channels.ts";
import { INPUT_NAMES } from "../../sim/input.ts";
import { COLUMN, type Column } from "../../worker/live/row.ts";
import type { Rows, Span } from "../live/types.ts";

/** Rows as the CSV of `gripbench run`: the channels that the car had, and the inputs of the step ahead. */
export function csvLines(rows: Rows, span?: Span): string[] {
  const first = span ? Math.max(rows.indexAt(span.from), 0) : 0;
  const last = span ? rows.indexAt(span.to) : rows.length - 1;
  const indices = Array.from({ length: last - first + 1 }, (_, index) => first + index);
  const had = (name: Column): boolean => indices.some((row) => !Number.isNaN(rows.at(row, COLUMN[name])));
  const channels = (Object.keys(CHANNELS) as Channel[]).filter(had);
  const progress = (["lap", "waypoint"] as const).filter(had);
  const cells = (row: number, names: readonly Column[]): (number | string)[] =>
    names.map((name) => rows.at(row, COLUMN[name])).map((value) => (Number.isNaN(value) ? "" : value));
  const lines = indices.map((row) => {
    const inputs = cells(Math.min(row + 1, rows.length - 1), INPUT_NAMES);
    return csvRow([...cells(row, channels), ...inputs, ...cells(row, progress)]);
  });
  return [csvRow([...channels, ...INPUT_NAMES, ...progress]), ...lines];
}
