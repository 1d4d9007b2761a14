import { ALL_WHEELS, CHANNELS, type Channel, isChannel } from "../../../schema/channels.ts";
import { INPUT_NAMES } from "../../../schema/input.ts";
import type { CarSpec } from "../../../schema/models/index.ts";
import type { Column } from "../../../worker/live/row.ts";
import { capitalized } from "../../plumbing/words.ts";
import { axleCount, axleName } from "../../state/store/axles.ts";

/** One line that a car can have in a plot. */
export interface Signal {
  name: string;
  /** What stands at the line's end. */
  tag: string;
  columns: readonly Column[];
  /** How several columns make one value; their mean, if not given. */
  pick?: "least" | "most";
  /** It sums up others, so it is offered only when there is no room for those. */
  summary?: boolean;
  /** It is a direction of travel, which swings wildly while a car rocks on the spot. */
  ofTravel?: boolean;
  /** Whose wheels it is of: 0 is the front axle, 1 the rear, and then the further ones. */
  axle?: number;
}

/** What a plot shows. */
export interface Quantity {
  id: string;
  title: string;
  /** SI, with radians. */
  unit: string;
  /** With several cars, the first is shown until the user picks another. */
  signals: readonly Signal[];
  /** The axis reaches at least this far: in SI, or for a force or an impulse, in weights. */
  floor: number;
  signed: boolean;
}

/** The lines that at least one of these cars has. */
export function signalsOf({ signals }: Quantity, cars: readonly { spec: CarSpec }[]): Signal[] {
  const axles = Math.max(...cars.map(({ spec }) => axleCount(spec)));
  return signals.filter(({ axle = 0 }) => axle < axles);
}

const wheelColumns = (quantity: string): Channel[] =>
  ALL_WHEELS.map((wheel) => `${quantity}_${wheel}`).filter(isChannel);

const wheelSignals = (quantity: string): Signal[] =>
  wheelColumns(quantity).map((column, index) => ({
    name: `${axleName(index >> 1)} ${index % 2 ? "right" : "left"}`,
    tag: ALL_WHEELS[index].toUpperCase(),
    columns: [column],
    axle: index >> 1,
  }));

const only = (column: Column): Signal[] => [{ name: "", tag: "", columns: [column] }];

const loads = wheelColumns("normal_force");
const slips = wheelColumns("slip_angle");
const axleSlips = Array.from({ length: slips.length / 2 }, (_, axle): Signal => {
  const name = axleName(axle);
  // "Axle 3" is too wide for a line's end.
  const tag = ["Front", "Rear", "3rd"][axle] ?? `${axle + 1}th`;
  return { name: `${name} tires`, tag, columns: slips.slice(2 * axle, 2 * axle + 2), axle };
});

/** The four that are always shown. */
export const DEFAULT_QUANTITIES: readonly Quantity[] = [
  {
    id: "slip",
    title: "Slip",
    unit: "rad",
    floor: 0.1,
    signed: true,
    signals: [{ name: "Body", tag: "Body", columns: ["slip_angle"], ofTravel: true }, ...axleSlips],
  },
  {
    id: "impulse",
    title: "Lateral impulse",
    unit: "N·s",
    floor: 1,
    signed: true,
    signals: only("lateral_impulse"),
  },
  {
    id: "load",
    title: "Normal force",
    unit: "N",
    floor: 0.25,
    signed: false,
    signals: [
      { name: "Lightest wheel", tag: "", columns: loads, pick: "least", summary: true },
      { name: "Heaviest wheel", tag: "", columns: loads, pick: "most", summary: true },
      ...wheelSignals("normal_force"),
    ],
  },
  {
    id: "transfer",
    title: "Weight transfer",
    unit: "N",
    floor: 0.25,
    signed: true,
    signals: [
      { name: "To the right", tag: "Right", columns: ["transfer_lat"] },
      { name: "To the rear", tag: "Rear", columns: ["transfer_long"] },
    ],
  },
];

const FLOORS: Record<string, number | undefined> = { rad: 0.03, "rad/s": 0.3, m: 0.05, N: 0.2, "": 0.2 };

function added(id: string, title: string, unit: string, signals: Signal[]): Quantity {
  return { id, title, unit, signals, floor: FLOORS[unit] ?? 1, signed: false };
}

const CHANNEL_NAMES = Object.keys(CHANNELS).filter(isChannel);
const isOfWheel = (name: string): boolean => ALL_WHEELS.some((wheel) => name.endsWith(`_${wheel}`));

/** Every channel and input, by the heading that it has in the menu. */
export const ADDABLE: Readonly<Record<string, readonly Quantity[]>> = {
  Body: CHANNEL_NAMES.filter((name) => name !== "t" && !isOfWheel(name)).map((name) =>
    added(name, CHANNELS[name].label, CHANNELS[name].unit, only(name)),
  ),
  "Each wheel": CHANNEL_NAMES.filter((name) => name.endsWith("_fl")).map((name) => {
    const { label, unit } = CHANNELS[name];
    return added(name, label.replace(/ FL$/, ""), unit, wheelSignals(name.replace(/_fl$/, "")));
  }),
  Inputs: INPUT_NAMES.map((name) => ({
    ...added(name, capitalized(name.replace("_", " ")), "", only(name)),
    floor: 1,
  })),
};
