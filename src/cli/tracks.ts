import { existsSync } from "node:fs";
import { FileError, fileWarner, startOf } from "../formats/diagnostic.ts";
import { isLevelName } from "../formats/identify.ts";
import { scaleWarning } from "../formats/level/scale.ts";
import { isLogOfDrive } from "../formats/log/road.ts";
import { didYouMean } from "../formats/nearest.ts";
import { levelTrackText } from "../formats/track/level-track.ts";
import { loadTrack as loadTrackText } from "../formats/track/load.ts";
import { parseTrackWith } from "../formats/track/read.ts";
import { scaleTrack } from "../tracks/road-scale.ts";
import type { TrackSpec } from "../tracks/track.ts";
import { loadText, packagePath, shipped } from "./files.ts";
import { levelPath, readLevelBytes } from "./levels.ts";
import { kindOfTrackFile, type LogFlags, roadOfLogText } from "./log.ts";
import { guardInput } from "./out.ts";
import { onWarning } from "./output.ts";

async function readLevelInput(path: string): Promise<Uint8Array> {
  const bytes = await readLevelBytes(path);
  guardInput(path, "track", bytes);
  return bytes;
}

/** A level as a track by itself. That track's text is not the user's, so no message names a line of it. */
export async function loadBareLevel(file: string, scale?: number): Promise<TrackSpec> {
  const warn = fileWarner(file, onWarning);
  const bytes = await readLevelInput(file);
  const { readLevel } = await import("../formats/level/read.ts");
  const geometry = await readLevel(bytes, { file, onWarning });
  const doubt = scale === undefined && scaleWarning(geometry);
  if (doubt) warn(`${doubt}, with --scale or in the workbench`);
  try {
    const text = levelTrackText(file, scale ?? 1);
    return parseTrackWith(text, () => geometry, { onWarning: ({ message }) => warn(message) });
  } catch (error) {
    throw error instanceof FileError ? new FileError(startOf(file), error.message) : error;
  }
}

/** A track file's text, with the levels that it names. */
export const trackOfText = (text: string, file: string): Promise<TrackSpec> =>
  loadTrackText(text, {
    file,
    onWarning,
    readFile: (level) =>
      readLevelInput(levelPath(file, level)).catch((error: Error) => {
        throw new Error(error.message.replace(/^cannot read the file: /, ""));
      }),
  });

/** Reads a level, a track file, a centre line or a log with GPS, and prints its warnings. */
export async function loadTrackFile(file: string, scale?: number, flags?: LogFlags): Promise<TrackSpec> {
  if (isLevelName(file)) return loadBareLevel(file, scale);
  const { text } = await loadText(file, await kindOfTrackFile(file));
  const track = isLogOfDrive(file, text)
    ? roadOfLogText(text, file, flags, onWarning)
    : await trackOfText(text, file);
  return scaleTrack(track, scale ?? 1);
}

/** The same, or else the shipped track of that name. */
export async function loadTrack(name: string, scale?: number, flags?: LogFlags): Promise<TrackSpec> {
  const names = shipped("presets/tracks");
  const isName = /^[\w-]+$/.test(name) && !existsSync(name);
  if (isName && !names.includes(name)) {
    const help = didYouMean(name, names) || `; those are ${names.join(", ")}`;
    throw new FileError(startOf(name), `there is no such file or shipped track${help}`);
  }
  return loadTrackFile(isName ? packagePath("presets/tracks", `${name}.toml`) : name, scale, flags);
}

export interface TrackFlags {
  track?: string;
  scale?: number;
}

/** The track that `--track` and `--scale` ask for, if any. */
export async function chosenTrack(
  { track, scale }: TrackFlags,
  flags?: LogFlags,
): Promise<TrackSpec | undefined> {
  if (track !== undefined) return loadTrack(track, scale, flags);
  if (scale !== undefined) throw new Error("--scale needs --track");
  return undefined;
}
