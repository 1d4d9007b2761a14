// The sizes that a model's wheels give.
import { rounded } from "../../schema/digits.ts";
import type { Triple } from "../../schema/param.ts";
import type { Wheel } from "./discs.ts";
import { dot, type Frame, leftOf } from "./frame.ts";

/** From the foremost axle to the rearmost. Track and radius are the means of those two. */
export interface WheelSizes {
  readonly wheelbase: number;
  readonly track: number;
  readonly radius: number;
}

/** In the model's own unit. */
export interface WheelPlan extends WheelSizes {
  /** Midway between those axles' hubs, as forward, left and up. */
  readonly middle: Triple;
}

/** Each with the longest wheelbase that is taken to be in it. */
const UNITS = [
  { name: "metres", metres: 1, longest: 20 },
  { name: "centimetres", metres: 0.01, longest: 1000 },
  { name: "millimetres", metres: 0.001, longest: Infinity },
];

const mean = (values: readonly number[]): number =>
  values.reduce((sum, value) => sum + value) / values.length;

export function planOf(wheels: readonly Wheel[], frame: Frame): WheelPlan {
  const axes = [frame.forward, leftOf(frame), frame.up];
  const hubs = wheels.map(({ center, radius }) => ({ at: axes.map((axis) => dot(center, axis)), radius }));
  const places = hubs.map(({ at }) => at[0]);
  const ends = [Math.max(...places), Math.min(...places)].map((end) =>
    hubs.filter(({ at, radius }) => Math.abs(at[0] - end) < radius / 2),
  );
  const [x, y, z] = [0, 1, 2].map((axis) => ends.map((axle) => mean(axle.map(({ at }) => at[axis]))));
  const trackOf = (some: typeof hubs): number =>
    Math.max(...some.map(({ at }) => at[1])) - Math.min(...some.map(({ at }) => at[1]));
  const paired = ends.filter((axle) => axle.length > 1);
  return {
    wheelbase: x[0] - x[1],
    track: paired.length > 0 ? mean(paired.map(trackOf)) : trackOf(hubs),
    radius: mean(ends.map((axle) => mean(axle.map(({ radius }) => radius)))),
    middle: [mean(x), mean(y), mean(z)],
  };
}

export const scaledSizes = ({ wheelbase, track, radius }: WheelSizes, factor: number): WheelSizes => ({
  wheelbase: factor * wheelbase,
  track: factor * track,
  radius: factor * radius,
});

/** glTF is in metres, but a model that came by way of FBX often is not. */
const unitOf = ({ wheelbase }: WheelSizes): (typeof UNITS)[number] =>
  UNITS.find(({ longest }) => wheelbase <= longest) ?? UNITS[0];

export const inMetres = (sizes: WheelSizes): WheelSizes => scaledSizes(sizes, unitOf(sizes).metres);

/** Takes sizes in the model's own unit, and names that unit unless it is the metre. */
export function describeSizes(sizes: WheelSizes): string {
  const { wheelbase, track, radius } = inMetres(sizes);
  const [a, b, c] = [wheelbase, track, radius].map((size) => rounded(size, 3));
  const { name, metres } = unitOf(sizes);
  return `wheelbase ${a} m, track ${b} m, wheel radius ${c} m${metres === 1 ? "" : `, if it is in ${name}`}`;
}
