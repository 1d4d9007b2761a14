import { type StandardSurface, SURFACES, type Surface } from "../../../../schema/surfaces.ts";

/** What users often call a surface, so that mud is not blue. The first that matches counts. */
const FAMILIAR = [
  ["mud", /mud|clay/i],
  ["dirt", /soil|earth|dirt/i],
  ["wood", /wood/i],
  ["sand", /sand|dune|beach|desert/i],
  ["gravel", /gravel/i],
  ["stone", /rock|stone|cobble|concrete/i],
  ["water", /water|puddle|river|wet/i],
  ["turf", /grass|turf|moss|field|rough/i],
  ["snow", /snow/i],
  ["ice", /(?<![a-z])ic[ey]/i],
  ["asphalt", /asphalt|tarmac|road/i],
  ["oil", /oil/i],
  ["lava", /lava/i],
] as const;

export type SurfaceKind = StandardSurface | (typeof FAMILIAR)[number][0] | "unknown";

/** What a surface looks like, as far as its name tells. */
export const kindOf = (surface: Surface): SurfaceKind =>
  SURFACES.find((name) => name === surface) ??
  FAMILIAR.find(([, names]) => names.test(surface))?.[0] ??
  "unknown";

export const isGrassy = (surface: Surface): boolean => ["grass", "turf"].includes(kindOf(surface));

export const isBareEarth = (surface: Surface): boolean => ["dirt", "mud", "gravel"].includes(kindOf(surface));
