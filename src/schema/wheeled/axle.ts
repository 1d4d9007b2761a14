// Axles beside the front and the rear: the `[[axle]]` tables, whose keys are `axle[1].steer` and so on.
import { AXLES, itemKey } from "../key.ts";
import { springParams } from "../models/suspension/spring-params.ts";
import { flag, type Param, quantity, type ValuesOf } from "../param.ts";
import { alignmentParams } from "./alignment.ts";
import { tireParams } from "./tire.ts";

/** With the front and the rear, a car has up to sixteen wheels. */
export const MOST_FURTHER_AXLES = 6;

/** The same keys, each of which is the rear's when it is missing. */
function asTheRear<Table extends Readonly<Record<string, Param>>>(name: string, table: Table): Table {
  const entries = Object.entries(table).map(([key, param]) => [
    key,
    { ...param, follows: `${name}.rear.${key}` },
  ]);
  return Object.fromEntries(entries);
}

/** Of the axle at this index of the list, from 0. */
export function furtherAxleParams(index: number) {
  const tire = `${itemKey(AXLES, index)}.tire`;
  return {
    position: quantity({
      label: "Position",
      unit: "m",
      default: -1,
      required: true,
      slider: [-4, 6],
      limits: [-1000, 1000],
      help: "How far this axle is ahead of the rear one; negative is behind. A wider spread resists turning.",
    }),
    steer: quantity({
      label: "Steer share",
      unit: "",
      default: 0,
      slider: [-1, 1],
      limits: [-2, 2],
      help: "Its share of the front's steering angle. At position ÷ wheelbase, its tires do not scrub.",
    }),
    driven: flag({ label: "Driven", default: false, help: "This axle shares the rear's part of the drive." }),
    tire: asTheRear("tire", tireParams(tire)),
    alignment: asTheRear("alignment", alignmentParams(tire)),
    suspension: asTheRear("suspension", springParams(tire)),
  };
}

export type FurtherAxleSpec = ValuesOf<ReturnType<typeof furtherAxleParams>>;

export type WithAxles = {
  /** Only a `suspension` car can have any. */
  readonly axle: readonly FurtherAxleSpec[];
};
