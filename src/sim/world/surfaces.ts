/** Each surface's grip, as a multiple of tarmac's. A car's `[surfaces]` replaces these. */
export const SURFACE_GRIP = { tarmac: 1, wet: 0.7, dirt: 0.6, grass: 0.45, snow: 0.3, ice: 0.1 };

export type Surface = keyof typeof SURFACE_GRIP;

/** Steps name a surface by its index in this list. */
export const SURFACES = Object.keys(SURFACE_GRIP) as readonly Surface[];

/** A car's grip on each surface, by index. */
export const gripBySurface = (grips: Readonly<Record<Surface, number>>): Float64Array =>
  Float64Array.from(SURFACES, (surface) => grips[surface]);
