import { OPEN_GROUND, type RoadPoint, type RoadSpec, type TrackSpec } from "../../sim/world/track.ts";
import { findHeader, type Layout } from "../csv/header.ts";
import { type Row, readRows } from "../csv/read.ts";
import { FileError, type ReadOptions, warningAt } from "../diagnostic.ts";
import { MAX_TRACK_POINTS } from "../limits.ts";
import { distinctPoints, FARTHEST, loopProblem, startOn, TOO_MANY_POINTS } from "./road.ts";

/** Metres to each side, for a line that comes with no widths. */
const DEFAULT_HALF_WIDTH = 5;

const COLUMN_NAMES = Object.entries({
  x: /^x(_m)?$/,
  y: /^y(_m)?$/,
  right: /^(w_tr_|w_|width_)?right(_width)?(_m)?$/,
  left: /^(w_tr_|w_|width_)?left(_width)?(_m)?$/,
  width: /^width(_m)?$/,
});

const CENTRE_LINE: Layout = {
  columnOf: (name) => COLUMN_NAMES.find(([, pattern]) => pattern.test(name))?.[0],
  unitOf: () => "m",
  required: ["x", "y"],
  unnamed: { 2: ["x", "y"], 4: ["x", "y", "right", "left"] },
};

/** A road from CSV: tarmac, with grass beside it. */
export function readCentreLine(text: string, file: string, warn: ReadOptions["onWarning"]): TrackSpec {
  const header = findHeader(text, CENTRE_LINE, file);
  const top = { file, line: Math.max(header.line, 1), column: 1 };
  const [x, y, right, left, width] = COLUMN_NAMES.map(([column]) => header.columns.indexOf(column));
  const metres = (row: Row, cell: number, least: number): number => {
    const value = row.values[cell];
    if (value >= least && value <= FARTHEST) return value + 0;
    const found = Number.isNaN(value) ? "empty or not finite" : value;
    throw new FileError(
      row.place(cell),
      `${header.names[cell]} must be from ${least} to ${FARTHEST} m, but is ${found}`,
    );
  };
  const side = (row: Row, cell: number): number => {
    if (cell >= 0) return metres(row, cell, 0);
    return width >= 0 ? metres(row, width, 0) / 2 : DEFAULT_HALF_WIDTH;
  };
  const rows: RoadPoint[] = [];
  readRows(text, header, file, (row) => {
    if (rows.length === MAX_TRACK_POINTS) throw new FileError(row.place(0), TOO_MANY_POINTS);
    rows.push([metres(row, x, -FARTHEST), metres(row, y, -FARTHEST), side(row, right), side(row, left)]);
  });
  const road: RoadSpec = { points: distinctPoints(rows), surface: "tarmac", walls: false };
  const problem = loopProblem(road.points);
  if (problem) throw new FileError(top, problem);
  if (width < 0 && (right < 0 || left < 0)) {
    const sides = right < 0 && left < 0 ? "each side" : `the ${right < 0 ? "right" : "left"}`;
    const missing = "the width columns w_tr_right_m and w_tr_left_m are not both there";
    warn?.(
      warningAt(top, `${missing}, so the road has the default width of ${DEFAULT_HALF_WIDTH} m to ${sides}`),
    );
  }
  const name = file.replace(/^.*[\\/]/, "").replace(/\.\w+$/, "");
  return { ...structuredClone(OPEN_GROUND), name, surface: "grass", start: startOn(road), road };
}
