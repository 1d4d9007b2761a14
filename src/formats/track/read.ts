import type { TrackSpec } from "../../tracks/track.ts";
import { excerpt, FileError, type ReadOptions, startOf } from "../diagnostic.ts";
import { isMap, isToml } from "../identify.ts";
import { checkText } from "../limits.ts";
import { readCentreLine } from "./centre-line.ts";
import type { LevelLookup } from "./meshes.ts";
import { draftTomlTrack, type TrackDraft } from "./read-toml.ts";

const USE_LOAD_TRACK = 'use await loadTrack(text, { readFile }) from "gripbench/level"';

/** Throws a `FileError`. */
export function draftTrack(text: string, { file, onWarning }: ReadOptions = {}): TrackDraft {
  checkText(text, file ?? "track", "track");
  if (isMap(text, file))
    throw new FileError(startOf(file ?? "track"), `parseTrack reads no maps; ${USE_LOAD_TRACK}`);
  if (!isToml(file ?? "", text)) {
    const outline = readCentreLine(text, file ?? "track.csv", onWarning);
    return { outline, levels: [], complete: () => outline };
  }
  return draftTomlTrack(text, { file, onWarning });
}

/** The levels' files that a track's text names, as they are written. A map names none. */
export const levelFilesOf = (text: string, file?: string): string[] =>
  isMap(text, file) ? [] : draftTrack(text, { file }).levels.map((level) => level.file);

/** A track without its meshes, for work on its text. */
export const parseTrackOutline = (text: string, options?: ReadOptions): TrackSpec =>
  draftTrack(text, options).outline;

/** A track whose levels have been read already. */
export const parseTrackWith = (text: string, levelOf: LevelLookup, options?: ReadOptions): TrackSpec =>
  draftTrack(text, options).complete(levelOf);

/** A track from TOML, or a road from a centre line in CSV, as plain JSON data. Throws a `FileError`. */
export function parseTrack(text: string, options?: ReadOptions): TrackSpec {
  const { levels, complete } = draftTrack(text, options);
  if (levels.length === 0) return complete(() => undefined);
  throw new FileError(
    levels[0].locate(),
    `parseTrack reads no files, and this track names ${excerpt(levels[0].file)}; ${USE_LOAD_TRACK}`,
  );
}
