export type Point = readonly [number, number];
export type Triple = readonly [number, number, number];
/** One item of a list of points, with a number for each of its parameter's axes. */
export type Row = readonly number[];
export type ParamValue = number | boolean | string | readonly number[] | readonly Row[];
export type Range = readonly [low: number, high: number];

/** A car's values by dotted key, for derived defaults and for rules that span keys. */
export interface ParamReader {
  number(key: string): number;
  value(key: string): ParamValue;
  /** Whether the file gives this key a value of its own, where that is known. */
  states?(key: string): boolean;
}

export type NumberReader = Pick<ParamReader, "number">;

interface Described {
  readonly label: string;
  /** What the key is, and what raising it does. */
  readonly help: string;
  /** Why the key does nothing on this car, or undefined when it acts. */
  readonly inactive?: (car: ParamReader) => string | undefined;
  /** A key, declared before it, whose value it takes when it is missing. */
  readonly follows?: string;
}

/** A default that follows keys declared before it. */
export interface Derivation {
  readonly formula: string;
  /** A function of `derived.ts`. */
  readonly derive: (car: NumberReader) => number;
}

export interface NumberParam extends Described {
  /** A quantity is written as a float, a count as an integer. */
  readonly kind: "quantity" | "count";
  readonly unit: string;
  readonly default: number | Derivation;
  readonly slider: Range;
  /** Hard limits, both inclusive. */
  readonly limits: Range;
  /** A count that may also be typed with decimals, though sliders keep it whole. */
  readonly fractional?: boolean;
  /** A key whose value a 0 stands for. The 0 stays in a spec, so a game that changes that key changes both. */
  readonly zeroMeans?: string;
  /** A file must state it. Its default is only where a slider or a new table starts. */
  readonly required?: boolean;
  /** Useful values span decades. */
  readonly log?: boolean;
}

export interface FlagParam extends Described {
  readonly kind: "flag";
  readonly default: boolean;
}

export interface ChoiceParam<Option extends string = string> extends Described {
  readonly kind: "choice";
  readonly options: readonly Option[];
  readonly default: Option;
}

export interface ListParam extends Described {
  readonly kind: "list";
  readonly default: readonly number[];
  readonly length: Range;
  readonly limits: Range;
}

export interface PointsParam extends Described {
  readonly kind: "points";
  readonly default: readonly Row[];
  readonly length: Range;
  readonly limits: Range;
  /** What each of a point's numbers is. */
  readonly axes: readonly string[];
  /** Each number's unit, for points that the screen shows in other units than the file. */
  readonly units?: readonly string[];
}

export type Param = NumberParam | FlagParam | ChoiceParam | ListParam | PointsParam;

/** Parameters, nested as the tables of the car file are. */
export interface ParamTable {
  readonly [key: string]: Param | ParamTable;
}

/** The type of a table's resolved values. */
export type ValuesOf<T> =
  T extends ChoiceParam<infer Option>
    ? Option
    : T extends NumberParam
      ? number
      : T extends FlagParam | ListParam | PointsParam
        ? T["default"]
        : { [Key in keyof T]: ValuesOf<T[Key]> };

type Fields<T> = Omit<T, "kind">;

export const quantity = (fields: Fields<NumberParam>): NumberParam => ({ kind: "quantity", ...fields });
export const count = (fields: Fields<NumberParam>): NumberParam => ({ kind: "count", ...fields });
export const flag = (fields: Fields<FlagParam>): FlagParam => ({ kind: "flag", ...fields });
export const list = (fields: Fields<ListParam>): ListParam => ({ kind: "list", ...fields });
export const points = (fields: Fields<PointsParam>): PointsParam => ({ kind: "points", ...fields });
export const choice = <const Option extends string>(
  fields: Fields<ChoiceParam<Option>>,
): ChoiceParam<Option> => ({ kind: "choice", ...fields });

/** A quantity from 0 to 1. */
export const share = (fields: Omit<NumberParam, "kind" | "unit" | "slider" | "limits">): NumberParam =>
  quantity({ unit: "", slider: [0, 1], limits: [0, 1], ...fields });

export const isNumberParam = (param: Param): param is NumberParam =>
  param.kind === "quantity" || param.kind === "count";

export const isParam = (entry: Param | ParamTable): entry is Param => typeof entry.kind === "string";

/** A table's parameters by dotted key, in the order declared. */
export function flattenParams(table: ParamTable, prefix = ""): Map<string, Param> {
  return new Map(
    Object.entries(table).flatMap(([name, entry]): [string, Param][] =>
      isParam(entry) ? [[prefix + name, entry]] : [...flattenParams(entry, `${prefix}${name}.`)],
    ),
  );
}
