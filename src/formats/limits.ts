import { FileError, startOf } from "./diagnostic.ts";

const MEGABYTE = 1024 * 1024;

const SIZE_LIMITS = {
  car: { megabytes: 1, noun: "a car file" },
  tire: { megabytes: 1, noun: "a .tir file" },
  scene: { megabytes: 20, noun: "a Godot scene" },
  track: { megabytes: 20, noun: "a track file" },
  telemetry: { megabytes: 100, noun: "an inputs or telemetry file" },
};

export type FileKind = keyof typeof SIZE_LIMITS;

export const MAX_TRACK_POINTS = 100_000;
/** Of a map, before they are thinned to a road's. */
export const MAX_MAP_POINTS = 500_000;
export const MAX_LOG_COLUMNS = 2000;
export const MAX_NESTING = 32;
/** Solid triangles, in all of a track's meshes. */
export const MAX_TRIANGLES = 2_000_000;
const MAX_LEVEL_BYTES = 500 * MEGABYTE;

/** A car's model, with the files that it names. */
export const MAX_CAR_MODEL_BYTES = 50 * MEGABYTE;

export const tooManyTriangles = (holder: string, count: number): string =>
  `${holder} ${count.toLocaleString("en")} triangles, and the limit is ${MAX_TRIANGLES.toLocaleString("en")}`;

function checkLimit(bytes: number, most: number, file: string, noun: string): void {
  if (bytes <= most) return;
  throw new FileError(startOf(file), `the file is too large: the limit for ${noun} is ${most / MEGABYTE} MB`);
}

/** Refuses a level's file that is too large. Call it with the size before reading the contents. */
export function checkLevelSize(bytes: number, file: string): void {
  checkLimit(bytes, MAX_LEVEL_BYTES, file, "a level");
}

export function checkCarModelSize(bytes: number, file: string): void {
  checkLimit(bytes, MAX_CAR_MODEL_BYTES, file, "a car's model, with its textures,");
}

export const maxBytes = (kind: FileKind): number => SIZE_LIMITS[kind].megabytes * MEGABYTE;

/** Refuses a file that is too large. Call it with the size before reading the contents. */
export function checkSize(bytes: number, file: string, kind: FileKind): void {
  checkLimit(bytes, maxBytes(kind), file, SIZE_LIMITS[kind].noun);
}

/** The same for what a game hands to a reader, which in plain JavaScript may not be text at all. */
export function checkText(text: string, file: string, kind: FileKind): void {
  if (typeof text !== "string") {
    throw new FileError(
      startOf(file),
      `expected the file's text as a string, as from readFile(path, "utf8")`,
    );
  }
  checkSize(text.length, file, kind);
}
