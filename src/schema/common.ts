import { airParams, needsRide, type rideParams } from "./air.ts";
import { type NumberParam, quantity, type Range, type ValuesOf } from "./param.ts";
import {
  type StandardSurface,
  SURFACES,
  type Surface,
  type SurfaceTableName,
  usualGrip,
} from "./surfaces.ts";

export const CAR_FORMAT = 1;

export const stepRate = (hertz: number): NumberParam => ({
  kind: "count",
  label: "Step rate",
  unit: "Hz",
  default: hertz,
  slider: [10, 240],
  limits: [10, 1000],
  fractional: true,
  help: "Physics steps a second. Set it to your game's fixed rate.",
});

const RAMP_TIME = { unit: "s", default: 0, slider: [0, 1], limits: [0, 60] } as const;

/** The parameter that a surface has in each table. One that a car does not list is like its tarmac. */
export const SURFACE_PARAMS: Record<SurfaceTableName, (surface: Surface) => NumberParam> = {
  surfaces: (surface) =>
    quantity({
      label: `Grip on ${surface}`,
      unit: "×",
      default: usualGrip(surface),
      slider: [0, 1.5],
      limits: [0, 100],
      help: `Multiplies this car's grip on ${surface}.`,
    }),
  surface_drag: (surface) =>
    quantity({
      label: `Drag on ${surface}`,
      unit: "1/s",
      default: 0,
      slider: [0, 3],
      limits: [0, 1000],
      help: `The share of speed lost each second with every wheel on ${surface}.`,
    }),
  surface_roughness: (surface) =>
    quantity({
      label: `Bumps on ${surface}`,
      unit: "m",
      default: 0,
      slider: [0, 0.15],
      limits: [0, 10],
      inactive: needsRide,
      help: `The height of the bumps on ${surface}.`,
    }),
};

const standardSurfaces = (table: SurfaceTableName): Record<StandardSurface, NumberParam> =>
  Object.fromEntries(SURFACES.map((surface) => [surface, SURFACE_PARAMS[table](surface)])) as Record<
    StandardSurface,
    NumberParam
  >;

/** The tables that every model has. */
export const commonParams = {
  input: {
    steer_time: quantity({
      ...RAMP_TIME,
      label: "Steer time",
      help: "Time to full lock. Higher calms a keyboard; 0 is instant.",
    }),
    return_time: quantity({
      ...RAMP_TIME,
      label: "Return time",
      help: "Time from full lock back to centre. Higher feels lazier.",
    }),
    pedal_time: quantity({
      ...RAMP_TIME,
      label: "Pedal time",
      help: "Time to full throttle or brake. Higher is gentler.",
    }),
    steer_curve: quantity({
      label: "Steer curve",
      unit: "",
      default: 1,
      slider: [0.5, 3],
      limits: [0.1, 10],
      help: "The exponent on the steering input. Higher gives finer control near the centre.",
    }),
  },
  air: airParams,
  nitro: {
    acceleration: quantity({
      label: "Nitro push",
      unit: "m/s²",
      default: 0,
      slider: [0, 40],
      limits: [0, 1e4],
      help: "The forward push of the nitro button, on the ground and in the air.",
    }),
    extra_speed: quantity({
      label: "Nitro speed",
      unit: "m/s",
      default: 0,
      slider: [0, 30],
      limits: [0, 1e4],
      inactive: (car) =>
        car.value("tire.front.grip") === undefined ? undefined : "This model has no set top speed.",
      help: "What the nitro button adds to the top speed.",
    }),
  },
  surfaces: standardSurfaces("surfaces"),
  surface_drag: standardSurfaces("surface_drag"),
  surface_roughness: standardSurfaces("surface_roughness"),
};

/** What the car should measure: one value, met within 2%, or a range. */
export type Target = number | Range;

export type CommonSpec = ValuesOf<typeof commonParams> & {
  format: number;
  name: string;
  model: string;
  step_rate: number;
  targets: Record<string, Target>;
};

/** The resolved values of a car whose model has these parameters. */
export type SpecOf<Name extends string, Table> = CommonSpec & { model: Name } & ValuesOf<Table>;

/** A car of one of the four models that have no springs. */
export type FlatSpec = CommonSpec & { ride: ValuesOf<typeof rideParams> };

/** A car's value for any surface. */
export function surfaceValue(spec: CommonSpec, table: SurfaceTableName, surface: Surface): number {
  const values: Readonly<Record<Surface, number>> = spec[table];
  return Object.hasOwn(values, surface) ? values[surface] : values.tarmac;
}
