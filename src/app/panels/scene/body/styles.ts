import type { CarDescription } from "../../../../schema/description.ts";
import type { Point, Range } from "../../../../schema/param.ts";

/** What a body's look depends on. Other values can change without making it again. */
export type BodySize = Pick<
  CarDescription,
  | "length"
  | "width"
  | "height"
  | "groundClearance"
  | "center"
  | "outline"
  | "wheelRadius"
  | "wheelWidth"
  | "wheelPositions"
> & {
  /** Each wheel's, if they are not all `wheelRadius`. */
  wheelRadii?: readonly number[];
};

/** The sizes of a car that shape its body. */
export function bodySizeOf(car: CarDescription): BodySize {
  const { length, width, height, groundClearance, center, outline, wheelRadius, wheelWidth, allWheels } = car;
  const wheelPositions = allWheels?.map(({ position }) => position) ?? car.wheelPositions;
  const wheelRadii = allWheels?.map(({ radius }) => radius);
  const box = { length, width, height, groundClearance, center };
  return { ...box, outline, wheelRadius, wheelWidth, wheelPositions, wheelRadii };
}

/** A closed body. Places along it run from 0 at the tail to 1 at the nose. */
export interface Coachwork {
  /** The height of the boot, waist and bonnet, as a share of the roof's. */
  waist: readonly Point[];
  /** Where the rear window starts and ends, then the windscreen. */
  cabin: readonly [number, number, number, number];
  /** The roof's width, as a share of the body's. */
  roofWidth: number;
  /** Where the side windows start, and the pillar between them. */
  windows: number;
  pillar?: number;
  /** It has no rear window. */
  blindRear?: boolean;
  /** The tail lamps, where they are not a pair of wide ones. */
  lamps?: "bar" | "upright";
  bed?: Range;
  /** The height of a wing on struts, as a share of the roof's. */
  wing?: number;
  /** The roof ends in one. */
  spoiler?: boolean;
  stripes?: boolean;
  /** Its wheel arches are unpainted. */
  rugged?: boolean;
  /** It has spotlights, a roof scoop, mud flaps and a panel for its number. */
  rally?: boolean;
}

const HATCH = {
  waist: [
    [0, 0.62],
    [0.03, 0.655],
    [0.3, 0.64],
    [0.74, 0.605],
    [0.88, 0.565],
    [0.96, 0.51],
    [1, 0.46],
  ],
  cabin: [0.025, 0.15, 0.57, 0.77],
  roofWidth: 0.72,
  windows: 0.17,
  pillar: 0.41,
} satisfies Coachwork;

const COUPE = {
  waist: [
    [0, 0.62],
    [0.03, 0.655],
    [0.25, 0.665],
    [0.68, 0.64],
    [0.88, 0.58],
    [0.96, 0.52],
    [1, 0.46],
  ],
  cabin: [0.13, 0.32, 0.54, 0.71],
  roofWidth: 0.68,
  windows: 0.24,
  pillar: 0.39,
} satisfies Coachwork;

export const COACHWORK = {
  hatch: { ...HATCH, spoiler: true, stripes: true },
  rally: { ...HATCH, cabin: [0.07, 0.22, 0.57, 0.76], wing: 0.93, stripes: true, rugged: true, rally: true },
  coupe: { ...COUPE, wing: 0.87, stripes: true },
  sports: {
    waist: [
      [0, 0.6],
      [0.03, 0.64],
      [0.2, 0.66],
      [0.45, 0.62],
      [0.7, 0.59],
      [0.88, 0.5],
      [0.96, 0.43],
      [1, 0.38],
    ],
    cabin: [0.07, 0.36, 0.52, 0.72],
    roofWidth: 0.64,
    windows: 0.24,
    pillar: 0.38,
    lamps: "bar",
  },
  buggy: {
    ...COUPE,
    cabin: [0.2, 0.34, 0.56, 0.72],
    roofWidth: 0.62,
    wing: 0.97,
    stripes: true,
    rugged: true,
  },
  van: {
    waist: [
      [0, 0.55],
      [0.84, 0.53],
      [0.96, 0.46],
      [1, 0.4],
    ],
    cabin: [0.018, 0.035, 0.74, 0.88],
    roofWidth: 0.82,
    windows: 0.6,
    lamps: "upright",
    rugged: true,
  },
  truck: {
    waist: [
      [0, 0.65],
      [0.76, 0.65],
      [0.96, 0.62],
      [1, 0.57],
    ],
    cabin: [0.37, 0.4, 0.64, 0.76],
    roofWidth: 0.78,
    windows: 0.43,
    lamps: "upright",
    bed: [0.04, 0.355],
    rugged: true,
  },
  flatbed: {
    waist: [
      [0, 0.62],
      [0.96, 0.62],
      [1, 0.59],
    ],
    cabin: [0.67, 0.68, 0.92, 0.975],
    roofWidth: 0.84,
    windows: 0.77,
    lamps: "upright",
    bed: [0.035, 0.65],
    rugged: true,
  },
  lorry: {
    waist: [
      [0, 0.58],
      [0.99, 0.58],
      [1, 0.55],
    ],
    cabin: [0.018, 0.02, 0.96, 0.982],
    roofWidth: 0.88,
    windows: 0.86,
    blindRear: true,
    lamps: "upright",
    rugged: true,
  },
} satisfies Record<string, Coachwork>;

export type BodyStyle = keyof typeof COACHWORK | "kart";

/** Picks the kind of car that has these proportions. Scale plays no part, so a toy van is a van. */
export function styleOf(size: BodySize): BodyStyle {
  const { length, width, height } = size;
  const clearance = size.groundClearance / length;
  if (size.outline) return "coupe";
  if (length < 1.7 * width && height < 0.85 * width) return clearance > 0.07 ? "buggy" : "kart";
  if (length > 3 * width && height > width) return "lorry";
  if (clearance > 0.06 || size.wheelRadius > 0.1 * length)
    return length > 2.45 * width && height > width ? "flatbed" : "truck";
  if (height > 0.95 * width) return "van";
  if (height < 0.32 * length) return clearance < 0.035 ? "sports" : "coupe";
  return clearance > 0.054 ? "rally" : "hatch";
}
