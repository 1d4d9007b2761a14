import type { CommonSpec } from "./common.ts";
import { defaultHeight, defaultLength, defaultWidth } from "./derived.ts";
import { quantity, type Range, type ValuesOf } from "./param.ts";

export const SIZE_LIMITS: Range = [0.001, 1000]; // m

/** Mass and size, which every model but `arcade` takes from `[chassis]`. */
export const chassisParams = {
  mass: quantity({
    label: "Mass",
    unit: "kg",
    default: 1200,
    slider: [100, 10000],
    limits: [0.001, 1e7],
    log: true,
    help: "The whole car's mass. Heavier is slower to start, stop and settle on the same engine, brakes and springs.",
  }),
  wheelbase: quantity({
    label: "Wheelbase",
    unit: "m",
    default: 2.6,
    slider: [1, 5],
    limits: SIZE_LIMITS,
    help: "Front axle to rear axle. Longer is steadier and turns wider.",
  }),
  track_width: quantity({
    label: "Track width",
    unit: "m",
    default: 1.5,
    slider: [0.8, 2.5],
    limits: SIZE_LIMITS,
    help: "Left wheel to right wheel. Wider moves less load in a turn and resists rolling over.",
  }),
  front_weight: quantity({
    label: "Front weight",
    unit: "",
    default: 0.5,
    slider: [0.3, 0.7],
    limits: [0.01, 0.99],
    help: "The front axle's share of the weight at rest. Higher pushes wide; lower swings the tail.",
  }),
  cg_height: quantity({
    label: "Centre-of-mass height",
    unit: "m",
    default: 0.5,
    slider: [0.1, 1.5],
    limits: [0, 1000],
    help: "The centre of mass's height. Higher moves more load when braking and turning, and tips sooner.",
  }),
  ground_clearance: quantity({
    label: "Ground clearance",
    unit: "m",
    default: 0.18,
    slider: [0.05, 0.6],
    limits: [0, 1000],
    help: "The floor's height at rest. Higher clears bigger bumps.",
  }),
  length: quantity({
    label: "Length",
    unit: "m",
    default: { formula: "1.5 × wheelbase", derive: defaultLength },
    slider: [1.5, 8],
    limits: SIZE_LIMITS,
    help: "The body's length. Longer overhangs scrape sooner.",
  }),
  width: quantity({
    label: "Width",
    unit: "m",
    default: { formula: "1.15 × track_width", derive: defaultWidth },
    slider: [0.8, 3],
    limits: SIZE_LIMITS,
    help: "The body's width. Wider meets walls sooner.",
  }),
  height: quantity({
    label: "Height",
    unit: "m",
    default: {
      formula: "the larger of cg_height and ground_clearance, plus 0.6 × track_width",
      derive: defaultHeight,
    },
    slider: [0.5, 3.5],
    limits: SIZE_LIMITS,
    help: "The roof's height at rest.",
  }),
};

type ChassisSpec = ValuesOf<typeof chassisParams>;

/** A car of any model that has a `[chassis]`. */
export type ChassisCarSpec = CommonSpec & { chassis: ChassisSpec };

const inactive = (): string => "In this model, it does not change the handling.";

/** For models whose motion does not depend on mass or size. */
export const drawnChassisParams = { ...chassisParams };
for (const key of Object.keys(chassisParams) as (keyof ChassisSpec)[]) {
  drawnChassisParams[key] = { ...chassisParams[key], inactive };
}
