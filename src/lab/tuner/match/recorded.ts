import type { Edit } from "./edits.ts";
import type { Columns } from "./recorded-state.ts";
import type { DriveScript } from "./script.ts";

/** A recorded drive, a column an array. NaN is a gap. */
export interface RecordedDrive extends Pick<DriveScript, "t" | "inputs"> {
  readonly channels: Columns;
  readonly edits?: readonly Edit[];
  /** The time of the first row after each time that the car was put back. */
  readonly resets?: readonly number[];
  /** The columns whose unit or sign the file or the user has given, which no guess may change. */
  readonly stated?: Readonly<Record<string, { readonly unit: boolean; readonly sign: boolean } | undefined>>;
  /** `steer` was logged as an angle, with an unknown ratio to the wheels: 1 stands for this many degrees. */
  readonly steerDegrees?: number;
}

/** The first row at which an input changes; 0 if none does. */
export function firstChange({ inputs }: RecordedDrive): number {
  const changes = Object.values(inputs).map((values) => values.findIndex((value) => value !== values[0]));
  return changes.filter((row) => row > 0).sort((a, b) => a - b)[0] ?? 0;
}

const mapColumns = <Table extends Partial<Record<string, Float64Array>>>(
  table: Table,
  change: (values: Float64Array) => Float64Array,
): Table =>
  Object.fromEntries(
    Object.entries(table).map(([name, values]) => [name, values && change(values)]),
  ) as Table;

export function sliceRows(recorded: RecordedDrive, from: number, to: number): RecordedDrive {
  const cut = (values: Float64Array): Float64Array => values.slice(from, to);
  const { t, inputs, channels } = recorded;
  return { ...recorded, t: cut(t), inputs: mapColumns(inputs, cut), channels: mapColumns(channels, cut) };
}
