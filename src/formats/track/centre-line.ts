import type { Triple } from "../../schema/param.ts";
import type { RoadPoint, RoadSpec, TrackSpec } from "../../tracks/track.ts";
import { findHeader, hasHeader } from "../csv/header.ts";
import { FileError, type ReadOptions, type Warn, warningAt } from "../diagnostic.ts";
import { baseName, stemOf } from "../file-name.ts";
import { projected } from "./geographic.ts";
import {
  areDegrees,
  isYUp,
  keepsRising,
  maxAbs,
  roadWarnings,
  stageGap,
  stageWarning,
} from "./heuristics.ts";
import { DEFAULT_HALF_WIDTH, roadProblem, roadTrack, withoutRepeats } from "./road.ts";
import {
  CARTESIAN,
  type Columns,
  type CsvFile,
  LAYOUTS,
  optionalBanks,
  optionalMetres,
  readColumns,
  type Side,
} from "./road-columns.ts";
import { betweenEdges, type RoadLine } from "./road-edges.ts";
import { FLAT_LOOP } from "./stored.ts";
import { surveyedRoad } from "./survey/index.ts";

/** Four columns with no header are x, y and two widths, unless one of them counts up. */
function withoutCounters(columns: Columns, warn: Warn): Columns {
  const { x = [], y = [], right, left } = columns;
  if (!right || !left) return columns;
  const counter = [right, left].findIndex((side) => keepsRising(side) && side[side.length - 1] > 4 * side[0]);
  if (counter >= 0) {
    warn(
      `column ${counter + 3} keeps rising, like a time or a distance, so columns 3 and 4 are not read as widths; ` +
        "add a header row to say what each column is",
    );
    return { x, y };
  }
  const [narrower, wider] = [maxAbs(right), maxAbs(left)].sort((a, b) => a - b);
  if (keepsRising(x) || wider > 3 * narrower) {
    const warning = keepsRising(x)
      ? "column 1 keeps rising, like a time"
      : "columns 3 and 4 are unlike, so one may be a speed or a height";
    warn(
      `${warning}; with no header row, the columns are read as x, y, and the widths to the right and left`,
    );
  }
  return columns;
}

function fromYUp(x: readonly number[], y: number[] | undefined, z: readonly number[], warn: Warn): Columns {
  warn(
    `${y ? "y varies far less than z" : "there is a z column and no y"}, so y is taken as up, as in three.js and Godot: ` +
      `the road follows x and z, ${y ? "with y as its height" : "and is flat"}. For Unity's left-handed axes, negate z`,
  );
  return { x: z.map((at) => 0 - at), y: x.map((at) => 0 - at), z: y };
}

/** The line's x, y and perhaps z, in metres and in our axes. */
function coordinatesOf(csv: CsvFile, columns: Columns, roadWidth: number): Columns & { fromDegrees?: true } {
  const { x = [], y, lon, lat } = columns;
  const height = optionalMetres(csv, "height");
  const z = columns.z ?? (height ? undefined : optionalMetres(csv, "z"));
  const onMap = ([east, north]: number[][]): Columns => ({ x: east, y: north, z: height ?? z });
  if (lon && lat) return { ...onMap(projected(lon, lat)), fromDegrees: true };
  if (!y) return fromYUp(x, height, z ?? [], csv.warn);
  if (csv.header.names.includes("x_m") || !areDegrees(x, y, roadWidth))
    return z && isYUp(y, z) ? fromYUp(x, y, z, csv.warn) : onMap([x, y]);
  const latitudeFirst = maxAbs(y) > 90;
  const order = latitudeFirst ? "latitude and longitude" : "longitude and latitude";
  csv.warn(
    `x and y look like degrees, so they are taken as ${order}, in that order, and turned into metres; ` +
      "to state the order, head the columns lon,lat or lat,lon",
  );
  return { ...onMap(latitudeFirst ? projected(y, x) : projected(x, y)), fromDegrees: true };
}

function sideAt({ width, ...columns }: Columns, side: Side, row: number): number {
  return columns[side]?.[row] ?? (width ? width[row] / 2 : DEFAULT_HALF_WIDTH);
}

function pointsOf(columns: Columns): RoadPoint[] {
  const { x = [], y = [] } = columns;
  return x.map((_, row) => [
    x[row] + 0,
    y[row] + 0,
    sideAt(columns, "right", row),
    sideAt(columns, "left", row),
  ]);
}

/** A line in degrees comes from a map or a receiver, so it is smoothed. One in metres is kept as it is. */
function roadOnCentreLine(csv: CsvFile, columns: Columns): RoadSpec {
  const placed = coordinatesOf(csv, columns, sideAt(columns, "right", 0) + sideAt(columns, "left", 0));
  const line = { points: pointsOf({ ...columns, ...placed }), heights: placed.z, banks: optionalBanks(csv) };
  return (placed.fromDegrees ? surveyedRoad : roadAlong)(line, csv.warn);
}

function edgesOf(columns: Columns, warn: Warn): RoadLine {
  const { left_y = [], left_z, right_z } = columns;
  if (!left_z !== !right_z)
    warn(`only the ${left_z ? "left" : "right"} edge has a z, so the road has no banks`);
  const yUp = left_z && isYUp(left_y, left_z);
  const [left, right] = (["left", "right"] as const).map((side) => {
    const stated = {
      x: columns[`${side}_x`],
      y: columns[`${side}_y`],
      z: columns[`${side}_z`] ?? left_z ?? right_z,
    };
    const say = side === "left" ? warn : () => {};
    const { x = [], y = [], z } = yUp ? fromYUp(stated.x ?? [], stated.y, stated.z ?? [], say) : stated;
    return x.map((_, row): Triple => [x[row], y[row], z?.[row] ?? 0]);
  });
  return betweenEdges(left, right);
}

/** Heights or banks that are all zero are left out, and a line whose ends lie far apart is a stage. */
function roadAlong({ points, heights, banks }: RoadLine, warn: Warn): RoadSpec {
  const road: RoadSpec = {
    points,
    surface: "tarmac",
    walls: false,
    ...(heights?.some(Boolean) && { heights }),
    ...(banks?.some(Boolean) && { banks }),
  };
  const stage = withoutRepeats({ ...road, closed: false });
  const gap = stageGap(stage);
  if (!gap) return withoutRepeats(road);
  warn(stageWarning(gap));
  return stage;
}

function warnOfWidths({ right, left, width }: Columns, warn: Warn): void {
  if (width || (right && left)) return;
  const sides = right || left ? `the ${right ? "left" : "right"}` : "each side";
  const missing = "the width columns w_tr_right_m and w_tr_left_m are not both there";
  warn(`${missing}, so the road has the default width of ${DEFAULT_HALF_WIDTH} m to ${sides}`);
}

/** A road from CSV: tarmac, with grass beside it. */
export function readCentreLine(
  source: string,
  file: string,
  onWarning: ReadOptions["onWarning"] = () => {},
): TrackSpec {
  const isFlatLoop = source.startsWith(FLAT_LOOP);
  const text = isFlatLoop ? source.slice(FLAT_LOOP.length) : source;
  const header = findHeader(text, LAYOUTS.find((one) => hasHeader(text, one)) ?? CARTESIAN, file, onWarning);
  const top = { file, line: Math.max(header.line, 1), column: 1 };
  const warn: Warn = (message) => onWarning(warningAt(top, message));
  const csv = { text, file, header, warn };
  const read = readColumns(csv);
  const columns = header.guessed && !isFlatLoop ? withoutCounters(read, warn) : read;
  const road = isFlatLoop
    ? withoutRepeats({ points: pointsOf(columns), surface: "tarmac", walls: false })
    : columns.left_x
      ? roadAlong(edgesOf(columns, warn), warn)
      : roadOnCentreLine(csv, columns);
  const problem = roadProblem(road);
  if (problem) throw new FileError(top, problem);
  for (const warning of roadWarnings(road)) warn(warning);
  if (!columns.left_x) warnOfWidths(columns, warn);
  return roadTrack(road, stemOf(baseName(file)));
}
