import { type Diagnostic, FileError, fileWarner, startOf } from "../../formats/diagnostic.ts";
import { findTrack } from "../../formats/drive/track.ts";
import type { Recording } from "../../formats/drive.ts";
import { canReplay, missingControls, NO_REPLAY, readLog } from "../../formats/log/read.ts";
import { lapToMatch } from "../../lab/tuner/match/drive.ts";
import { checkDrive } from "../../lab/tuner/match/match.ts";
import type { RecordedDrive } from "../../lab/tuner/match/recorded.ts";
import { convert } from "../../lab/tuner/match/units/conversions.ts";
import { Interpretation } from "../../lab/tuner/match/units/interpret.ts";
import type { CarSpec } from "../../schema/models/index.ts";
import { OPEN_GROUND, type TrackSpec } from "../../tracks/track.ts";
import { chosenCpu, type DriverFlags } from "../driver.ts";
import { loadText } from "../files.ts";
import { chosenLap, describeLogLap, type LogFlags } from "../log.ts";
import { onWarning, printMessage, reportError } from "../output.ts";
import { describeRecordedTrack, findShippedTrack } from "../recorded-track.ts";
import { speedsByDistance } from "./by-distance.ts";

/** The track that a drive's columns name, or else the one given. */
async function trackOf(
  file: string,
  recording: Recording,
  given?: TrackSpec,
): Promise<TrackSpec | undefined> {
  const warn = fileWarner(file, onWarning);
  const { track: named, hasLaps } = recording;
  if (!named) {
    if (hasLaps && !given)
      warn(
        "the columns lap and waypoint show that it was driven on a track; without --track it is matched on open ground",
      );
    return given;
  }
  const own = given && findTrack(named, [given]);
  const found = own ?? (await findShippedTrack(named));
  const where = describeRecordedTrack(named, found);
  if (!found) {
    const advice = given
      ? "but --track has other ground. Give the track as it was then, or delete the column track_hash to use this one"
      : "so give that track's file with --track";
    throw new FileError(startOf(file), `it was driven on ${where}, ${advice}`);
  }
  if (given && !own) warn(`it was driven on ${where}, so it is matched there and not on --track`);
  else if (found !== OPEN_GROUND) printMessage(`${file}: matched on ${where}, where it was driven`);
  return found;
}

interface LoadedRecording {
  readonly recorded: RecordedDrive;
  readonly track?: TrackSpec;
  /** How the log's columns and units were read. These are printed with the result of the match. */
  readonly notes: readonly Diagnostic[];
}

/** Reads a drive, and finds where it was driven. For one with no inputs, it prints a table of speeds and gives undefined. */
export async function loadRecording(
  file: string,
  spec: CarSpec,
  given: TrackSpec | undefined,
  flags: LogFlags & DriverFlags,
): Promise<LoadedRecording | undefined> {
  const notes: Diagnostic[] = [];
  const note = fileWarner(file, (warning) => notes.push(warning));
  const { text } = await loadText(file, "telemetry");
  const log = readLog(text, { file, columns: flags.column, onWarning: (warning) => notes.push(warning) });
  const lap = chosenLap(log, file, flags.lap);
  if (!canReplay(log)) {
    const interpretation = new Interpretation(log.recording);
    interpretation.warnings().forEach(note);
    const recorded = convert(log.recording, interpretation.conversions);
    const cause = `${NO_REPLAY}; if it has them under other names, say which with --column`;
    reportError(new FileError(startOf(file), cause));
    notes.forEach(onWarning);
    speedsByDistance({ file, log, recorded, lap, spec, track: given, cpu: chosenCpu(flags) }).forEach(
      printMessage,
    );
    return undefined;
  }
  missingControls(log).forEach(note);
  const recorded = lapToMatch(log.recording, lap, flags.lap !== undefined);
  if (lap && recorded !== log.recording)
    note(`only ${describeLogLap(lap)} is matched; --lap chooses another`);
  try {
    checkDrive(recorded, spec);
  } catch (error) {
    notes.forEach(onWarning);
    throw error instanceof Error ? new FileError(startOf(file), error.message) : error;
  }
  return { recorded, notes, track: await trackOf(file, log.recording, given) };
}
