// What the commands share in reading a logger's file.

import { stat } from "node:fs/promises";
import { legacyHookDecode } from "@exodus/bytes/encoding-lite.js";
import { Option } from "commander";
import { FileError, fileWarner, type ReadOptions, startOf } from "../formats/diagnostic.ts";
import { HEADER_CHARACTERS } from "../formats/identify.ts";
import type { Log } from "../formats/log/interpret.ts";
import { fastestOf, type LogLap } from "../formats/log/laps.ts";
import { POSITION_NAMES } from "../formats/log/names.ts";
import { readLog } from "../formats/log/read.ts";
import { isLogOfDrive, trackOfLog } from "../formats/log/road.ts";
import type { TrackSpec } from "../tracks/track.ts";
import { readTo } from "./files.ts";
import { collect, wholeNumber } from "./options.ts";

export interface LogFlags {
  column?: string[];
  lap?: number;
}

export const columnOption = (): Option =>
  new Option(
    "--column <name=header[:unit]>",
    "says which column of a log is which, as in speed=#3:km/h; a - before the header flips its sign; may be repeated",
  ).argParser(collect);

export const lapOption = (): Option =>
  new Option("--lap <number>", "which lap of a log to use (default: the fastest)").argParser(wholeNumber(0));

export const describeLogLap = ({ number, from, to }: LogLap): string =>
  `lap ${number} (${(to - from).toFixed(2)} s)`;

/** The lap of that number, or else the fastest. */
export function chosenLap({ laps }: Log, file: string, number?: number): LogLap | undefined {
  if (number === undefined) return fastestOf(laps);
  const lap = laps.find((each) => each.number === number);
  if (lap) return lap;
  const whole =
    laps.length > 0
      ? `its whole laps are ${laps.map((each) => each.number).join(", ")}`
      : "it has no whole lap";
  throw new FileError(startOf(file), `the log has no lap ${number}; ${whole}`);
}

/** A log may be larger than a track file. A pipe cannot be looked at ahead, and counts as a track file. */
export async function kindOfTrackFile(path: string): Promise<"track" | "telemetry"> {
  try {
    if (!(await stat(path)).isFile()) return "track";
    const head = await readTo(path, HEADER_CHARACTERS);
    return isLogOfDrive(path, legacyHookDecode(head, "utf-8")) ? "telemetry" : "track";
  } catch {
    // Reading it will tell why.
    return "track";
  }
}

/** The road of a log's lap. */
export function roadOfLogText(
  text: string,
  file: string,
  { column, lap: number }: LogFlags = {},
  onWarning?: ReadOptions["onWarning"],
): TrackSpec {
  const warn = fileWarner(file, onWarning);
  const log = readLog(text, { file, columns: column, wanted: ["t", "speed", ...POSITION_NAMES], onWarning });
  const lap = chosenLap(log, file, number);
  const track = trackOfLog(log, lap, file, warn);
  warn(
    `the road follows ${lap ? `the log's ${describeLogLap(lap)}` : "the log's whole path, since it has no whole lap"}`,
  );
  return track;
}
