import { DEGREE } from "../../../../core/constants.ts";
import { CHANNELS, type Channel, isChannel } from "../../../../schema/channels.ts";
import type { Input } from "../../../../schema/input.ts";
import { FOREIGN_UNITS, type Unit } from "../../../../schema/units.ts";
import { listed } from "../../../format.ts";
import type { RecordedDrive } from "../recorded.ts";

export type Column = Channel | keyof Input;

/** How a column becomes ours: scaled by its unit, then flipped, then shifted. */
export interface Conversion {
  readonly unit?: Unit;
  readonly flipped?: boolean;
  /** For a heading whose zero is along another axis, rad. */
  readonly offset?: number;
  /** For a speed that is negative in reverse. */
  readonly unsigned?: boolean;
  /** The evidence, which completes "since …". */
  readonly reason?: string;
}

export type Conversions = Readonly<Partial<Record<Column, Conversion>>>;

export const unitsOf = (channel: Channel): readonly Unit[] => FOREIGN_UNITS[CHANNELS[channel].unit] ?? [];

export const columnOf = ({ t, inputs, channels }: RecordedDrive, name: Column): Float64Array | undefined =>
  name === "t" ? t : isChannel(name) ? channels[name] : inputs[name];

export const factorOf = ({ unit, flipped }: Conversion = {}): number =>
  (unit?.size ?? 1) * (flipped ? -1 : 1);

const isPlain = (conversion: Conversion = {}): boolean =>
  factorOf(conversion) === 1 && !conversion.offset && !conversion.unsigned;

export const entriesOf = (conversions: Conversions): [Column, Conversion][] =>
  (Object.entries(conversions) as [Column, Conversion][]).filter(([, conversion]) => !isPlain(conversion));

/** Whether conversions leave alone the units and signs that a recording is sure of. */
export const respectsStated = ({ stated }: RecordedDrive, conversions: Conversions): boolean =>
  entriesOf(conversions).every(
    ([name, { unit, flipped }]) => !(unit && stated?.[name]?.unit) && !(flipped && stated?.[name]?.sign),
  );

/** Equal for two sets of conversions that do the same. */
export const keyOf = (conversions: Conversions): string =>
  entriesOf(conversions)
    .map(([name, conversion]) => `${name} ${factorOf(conversion)} ${conversion.offset ?? 0}`)
    .sort()
    .join();

/** The same conversions, with a reason for each column that they treat unlike `earlier`. */
export const withReasons = (
  conversions: Conversions,
  earlier: Conversions,
  reasonFor: (name: Column) => string,
): Conversions =>
  Object.fromEntries(
    entriesOf(conversions).map(([name, conversion]) => [
      name,
      factorOf(conversion) === factorOf(earlier[name])
        ? conversion
        : { ...conversion, reason: reasonFor(name) },
    ]),
  );

function converter(conversion: Conversion = {}): (value: number) => number {
  const { offset = 0, unsigned } = conversion;
  // Dividing gives 60% as exactly 0.6.
  const divisor = 1 / factorOf(conversion);
  return (value) => (unsigned ? Math.abs(value) : value) / divisor + offset;
}

export function convert(recorded: RecordedDrive, conversions: Conversions): RecordedDrive {
  const column = (name: Column, values: Float64Array): Float64Array =>
    isPlain(conversions[name]) ? values : values.map(converter(conversions[name]));
  const table = (columns: Partial<Record<Column, Float64Array>>): Record<string, Float64Array> =>
    Object.fromEntries(
      Object.entries(columns).map(([name, values]) => [name, column(name as Column, values)]),
    );
  const seconds = converter(conversions.t);
  return {
    ...recorded,
    t: column("t", recorded.t),
    inputs: table(recorded.inputs),
    channels: table(recorded.channels),
    edits: recorded.edits?.map((edit) => ({ ...edit, time: seconds(edit.time) })),
    resets: recorded.resets?.map(seconds),
  };
}

const SIDEWAYS = /^(y|vy|ay|yaw|yaw_rate|(rear_)?steer|lateral_impulse|(slip_angle|steer_angle|fy)(_..)?)$/;

function meaningOf(name: Column, { unit, flipped, offset, unsigned }: Conversion): string {
  const parts = [
    unit?.name,
    flipped && (SIDEWAYS.test(name) ? "positive to the right" : "having the opposite sign"),
    offset && `having its zero ${Math.round(Math.abs(offset) / DEGREE)}° from the x axis`,
    unsigned && "negative in reverse",
  ];
  return parts.filter(Boolean).join(", ");
}

export const columnsNamed = (names: readonly string[]): string =>
  `The column${names.length > 1 ? "s" : ""} ${listed(names)}`;

/** A sentence for each meaning that was inferred. */
export function describeConversions(conversions: Conversions): string[] {
  const groups = new Map<string, Column[]>();
  for (const [name, conversion] of entriesOf(conversions)) {
    const words = `read as ${meaningOf(name, conversion)}, since ${conversion.reason}.`;
    groups.set(words, [...(groups.get(words) ?? []), name]);
  }
  return [...groups].map(
    ([words, names]) => `${columnsNamed(names)} ${names.length > 1 ? "are" : "is"} ${words}`,
  );
}

/** Says that a drive could also be read another way. */
export function ambiguityOf(chosen: Conversions, other: Conversions): string {
  const names = (Object.keys({ ...chosen, ...other }) as Column[]).filter(
    (name) => factorOf(chosen[name]) !== factorOf(other[name]),
  );
  const readings = names.map(
    (name) => `${name} read as ${meaningOf(name, other[name] ?? {}) || "it stands"}`,
  );
  return `The car fits nearly as well with ${listed(readings)}, so convert the file yourself to be sure.`;
}
