import type { RoadPoint, TrackSpec } from "../../tracks/track.ts";
import { FileError, startOf, type Warn } from "../diagnostic.ts";
import { baseName, stemOf } from "../file-name.ts";
import { identifyFile } from "../identify.ts";
import { MAX_TRACK_POINTS } from "../limits.ts";
import { roadFromFixes } from "../track/geographic.ts";
import { roadProblem, roadTrack } from "../track/road.ts";
import { millimetres } from "../track/survey/index.ts";
import { readLogHeader } from "./header.ts";
import type { Log } from "./interpret.ts";
import type { LogLap } from "./laps.ts";

/** Whether a file that is given as a track is a log of a drive, and not a centre line. Its start is enough. */
export function isLogOfDrive(file: string, text: string): boolean {
  if (identifyFile(file, text) !== "telemetry") return false;
  try {
    const { columns, logger } = readLogHeader(text, file);
    const has = (name: string): boolean => columns.some(({ meaning }) => meaning?.name === name);
    const hasWidths = columns.some(({ name }) => /^(width|w_tr_)/.test(name));
    return (
      logger !== undefined ||
      (has("latitude") && has("longitude") && (has("speed") || has("lap")) && !hasWidths)
    );
  } catch (error) {
    if (error instanceof FileError) return false;
    throw error;
  }
}

/** A road along one lap, or else along the whole path, in the recording's x and y. Throws a `FileError`. */
export function trackOfLog(
  { fixes: all, venue }: Log,
  lap: LogLap | undefined,
  file: string,
  warn: Warn = () => {},
): TrackSpec {
  const driven = lap ? all.filter(({ t }) => t >= lap.from && t < lap.to) : all;
  if (driven.length === 0)
    throw new FileError(
      startOf(file),
      "the log has no GPS positions, as latitude and longitude, so it gives no road",
    );
  const stride = Math.ceil(driven.length / (MAX_TRACK_POINTS - 1));
  const fixes = driven.filter((_, at) => at % stride === 0);
  const [first] = fixes;
  // The advice to repeat the first point suits a centre line, but nobody edits a log.
  const warnOfPath = (message: string): void => warn(message.replace(/; for a loop.*/, ""));
  const surveyed = roadFromFixes(lap ? [...fixes, first] : fixes, warnOfPath);
  const problem = roadProblem(surveyed);
  if (problem) throw new FileError(startOf(file), problem);
  const points = surveyed.points.map(
    ([x, y, right, left]): RoadPoint => [millimetres(x + first.x), millimetres(y + first.y), right, left],
  );
  const road = { ...surveyed, points };
  const name = venue?.slice(0, 60) || stemOf(baseName(file));
  return roadTrack(road, name);
}
