import { USUAL_GRIPS } from "../core/ground/surfaces.ts";
import { keyOf, pathOf } from "./key.ts";

/** The surfaces that every car and every track knows. Steps name these by their index in this list. */
export const SURFACES = ["tarmac", "wet", "dirt", "grass", "snow", "ice"] as const;

export type StandardSurface = (typeof SURFACES)[number];

/** Any name is a surface. */
export type Surface = string;

/** The tables of a car file whose keys are surfaces. */
export const SURFACE_TABLES = ["surfaces", "surface_drag", "surface_roughness"] as const;

export type SurfaceTableName = (typeof SURFACE_TABLES)[number];

/** A surface's grip as a multiple of tarmac's, unless a car's `[surfaces]` says otherwise. */
export const usualGrip = (surface: Surface): number =>
  USUAL_GRIPS[(SURFACES as readonly Surface[]).indexOf(surface)] ?? 1;

const isStandardSurface = (surface: Surface): boolean => SURFACES.some((name) => name === surface);

export const surfaceKey = (table: SurfaceTableName, surface: Surface): string => keyOf([table, surface]);

/** What a key of one of the surface tables names. Undefined for any other key. */
export function surfaceOfKey(key: string): { table: SurfaceTableName; surface: Surface } | undefined {
  const table = SURFACE_TABLES.find((name) => key.startsWith(`${name}.`));
  const surface = table && pathOf(key)[1];
  return table && surface !== undefined && surfaceKey(table, surface) === key
    ? { table, surface }
    : undefined;
}

/** The surfaces besides the standard ones that any of a car's tables names, sorted. */
export function ownSurfaces(car: Readonly<Record<SurfaceTableName, object>>): Surface[] {
  const names = new Set(SURFACE_TABLES.flatMap((table) => Object.keys(car[table])));
  return [...names].filter((name) => !isStandardSurface(name)).sort();
}
