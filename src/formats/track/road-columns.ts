// The columns of a road in CSV: their names, units and limits.

import { DEGREE } from "../../core/constants.ts";
import { rounded } from "../../schema/digits.ts";
import { findHeader, type Header, type Layout } from "../csv/header.ts";
import { readRows } from "../csv/read.ts";
import { FileError, type Warn } from "../diagnostic.ts";
import { MAX_TRACK_POINTS } from "../limits.ts";
import { maxAbs } from "./heuristics.ts";
import { MAX_BANK, MAX_COORDINATE, TOO_MANY_POINTS } from "./road.ts";

const WIDTHS = {
  right: /^(w_tr_|w_|width_)?right(_width)?(_m)?$/,
  left: /^(w_tr_|w_|width_)?left(_width)?(_m)?$/,
  width: /^width(_m)?$/,
};
const [X, Y, Z] = [/^x(_m)?$/, /^y(_m)?$/, /^z(_m)?$/];
const HEIGHT = /^(height|ele(v|vation)?|alt(itude)?)(_m)?$/;
const BANK = /^(bank(ing)?|superelevation)(_angle)?(_rad|_deg)?$/;
/** Banks with no unit that all lie within this are radians: as degrees, nobody would have written them down. */
const MOST_RADIANS = 0.8;

export type Side = "left" | "right";
type Column =
  "x" | "y" | "z" | "lon" | "lat" | "height" | "bank" | keyof typeof WIDTHS | `${Side}_${"x" | "y" | "z"}`;
/** Only those that the file has. */
export type Columns = Partial<Record<Column, number[]>>;

export interface CsvFile {
  text: string;
  file: string;
  header: Header;
  warn: Warn;
}

/** The least and the most of each column, and its unit. */
function rangeOf(column: string): [number, number, string] {
  if (column === "lon") return [-180, 360, "deg"];
  if (column === "lat") return [-90, 90, "deg"];
  if (column === "bank") return [-MAX_BANK, MAX_BANK, "deg"];
  return [column in WIDTHS ? 0 : -MAX_COORDINATE, MAX_COORDINATE, "m"];
}

type Names = Partial<Record<Column, RegExp>>;

function layoutOf(required: Names, optional: Names = WIDTHS): Layout {
  const patterns = Object.entries({ ...required, ...optional });
  return {
    columnOf: (name) => patterns.find(([, pattern]) => pattern.test(name))?.[0],
    unitOf: (column) => rangeOf(column)[2],
    required: Object.keys(required),
  };
}

/** Such as `left_bound_x`, `left_x` and `x_left_m`. */
const edgeNames = (...axes: string[]): Names =>
  Object.fromEntries(
    ["left", "right"].flatMap((side) =>
      axes.map((axis) => [
        `${side}_${axis}`,
        new RegExp(`^(${side}_((bound(ary)?|border|edge)_)?${axis}|${axis}_${side})(_m)?$`),
      ]),
    ),
  );

export const CARTESIAN: Layout = {
  ...layoutOf({ x: X, y: Y }),
  unnamed: { 2: ["x", "y"], 4: ["x", "y", "right", "left"] },
};
/** In the order in which they are tried. */
export const LAYOUTS: readonly Layout[] = [
  CARTESIAN,
  layoutOf({ lon: /^(lon(g|gitude)?|lng)(_deg)?$/, lat: /^lat(itude)?(_deg)?$/ }),
  layoutOf({ x: X, z: Z }),
  layoutOf(edgeNames("x", "y"), edgeNames("z")),
];

export function readColumns({ text, header, file }: Omit<CsvFile, "warn">): Columns {
  const read = header.columns.flatMap((column, cell) =>
    column ? [{ column, cell, range: rangeOf(column), values: [] as number[] }] : [],
  );
  readRows(text, header, file, (row) => {
    for (const { column, cell, range, values } of read) {
      if (values.length === MAX_TRACK_POINTS) throw new FileError(row.locationOf(0), TOO_MANY_POINTS);
      // A total width beside both sides' is not needed, and may hold anything.
      if (column === "width" && header.columns.includes("right") && header.columns.includes("left")) continue;
      const [value, [least, most, unit]] = [row.values[cell], range];
      if (!(value >= least && value <= most)) {
        const found = Number.isNaN(value) ? "empty or not finite" : value;
        const cause = `${header.names[cell]} must be from ${least} to ${most} ${unit}, but is ${found}`;
        const hint = header.guessed
          ? `; if column ${cell + 1} is something else, add a header row that names x and y`
          : "";
        throw new FileError(row.locationOf(cell), cause + hint);
      }
      values.push(value + 0);
    }
  });
  return Object.fromEntries(read.map(({ column, values }) => [column, values]));
}

/** The values of a column that a road can do without, or the reason that they cannot be read. */
function tryColumn(csv: CsvFile, column: Column, cell: number, unit: string): number[] | FileError {
  const { text, file, header } = csv;
  const layout: Layout = {
    columnOf: (name) => (name === header.names[cell] ? column : undefined),
    unitOf: () => unit,
    required: [column],
  };
  try {
    const { columns } = findHeader(text, layout, file);
    return readColumns({ text, file, header: { ...header, columns } })[column] ?? [];
  } catch (error) {
    if (error instanceof FileError) return error;
    throw error;
  }
}

function passedOver({ warn }: CsvFile, what: string, { line, message }: FileError): undefined {
  warn(`the road is read without ${what}, since on line ${line} ${message}`);
}

/** The column `z`, or one that is named as a height. One that cannot be read is passed over, with a warning. */
export function optionalMetres(csv: CsvFile, column: "z" | "height"): number[] | undefined {
  const cell = csv.header.names.findIndex((name) => (column === "z" ? Z : HEIGHT).test(name));
  const values = cell < 0 ? undefined : tryColumn(csv, column, cell, "m");
  return values instanceof FileError ? passedOver(csv, "heights", values) : values;
}

/** In degrees, from the unit in the column's name, its header or the row of units. */
export function optionalBanks(csv: CsvFile): number[] | undefined {
  const cell = csv.header.names.findIndex((name) => BANK.test(name));
  if (cell < 0) return undefined;
  const name = csv.header.names[cell];
  const units = name.match(/_(rad|deg)$/)?.slice(1) ?? ["deg", "rad"];
  const tries = units.map((unit) => tryColumn(csv, "bank", cell, unit));
  const [values] = tries.toSorted((a, b) => Number(a instanceof FileError) - Number(b instanceof FileError));
  if (values instanceof FileError) return passedOver(csv, "banks", values);
  const fitting = units.filter((_, index) => !(tries[index] instanceof FileError));
  const steepest = maxAbs(values);
  const inRadians = fitting.length > 1 ? steepest <= MOST_RADIANS : fitting[0] === "rad";
  if (fitting.length > 1 && steepest > 0) {
    csv.warn(
      `${name} states no unit and reaches ${rounded(steepest, 3)}, so it is read in ` +
        `${inRadians ? "radians" : "degrees"}; to state one, name it ${name}_deg or ${name}_rad`,
    );
  }
  if (!inRadians) return values;
  if (steepest <= MAX_BANK * DEGREE) return values.map((bank) => bank / DEGREE);
  csv.warn(
    `the road is read without banks, since ${name} reaches ${steepest} rad, and the limit is ${MAX_BANK}°`,
  );
  return undefined;
}
