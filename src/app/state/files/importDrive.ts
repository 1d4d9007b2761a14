import { type Diagnostic, startOf, warningAt } from "../../../formats/diagnostic.ts";
import { parseRecording, type Recording } from "../../../formats/drive.ts";
import { isOwnDrive, ownLog } from "../../../formats/log/read.ts";
import { readLogTable } from "../../../formats/log/table.ts";
import { checkDrive } from "../../../lab/tuner/match/match.ts";
import { newId } from "../../plumbing/id.ts";
import { savedCorrections } from "../storage/columns.ts";
import { dismissOutdated, messageOf } from "../store/notices.ts";
import { openTab } from "../store/panels.ts";
import { editedCar, useWorkbench } from "../store/workbench.ts";
import { correctColumns, driveFileOf, useDriveSource } from "../tuner/driveSource.ts";
import { matchSearch } from "../tuner/search.ts";
import { useTunerSettings } from "../tuner/settings.ts";
import { warn } from "./messages.ts";
import type { TextFile } from "./textFile.ts";

/** A drive that begins this near a track's start was driven on that track, m. */
const AT_THE_START = 0.5;

function startsOnOpenTrack({ channels: { x, y } }: Recording): boolean {
  const [startX, startY] = useWorkbench.getState().track.spec.start.position;
  return x !== undefined && y !== undefined && Math.hypot(x[0] - startX, y[0] - startY) < AT_THE_START;
}

function checked(logged: Recording, file: string): ReturnType<typeof checkDrive> {
  try {
    return checkDrive(logged, editedCar().spec);
  } catch (error) {
    throw new Error(`${file}: ${messageOf(error)}`);
  }
}

function showDrive(onTrack: boolean, byDistance = false): void {
  matchSearch.clear();
  useTunerSettings.setState({ mode: "match", onTrack, byDistance });
  openTab("tune");
  dismissOutdated();
}

/** Also opens the dialog that shows how each column was read. */
function importLog({ name: file, text }: TextFile): void {
  const table = readLogTable(text, file);
  useDriveSource.setState({ opened: newId(), file, isOurs: false, showsColumns: true }, true);
  correctColumns(table, savedCorrections(table));
  // With no steering, a replay of a lap shows little.
  showDrive(false, !useTunerSettings.getState().recording?.log.recording.inputs.steer);
}

function importOwnDrive({ name: file, text }: TextFile): void {
  const diagnostics: Diagnostic[] = [];
  const logged = parseRecording(text, { file, onWarning: (warning) => diagnostics.push(warning) });
  const { recorded, warnings } = checked(logged, file);
  const onTrack = !logged.track && (logged.hasLaps ?? startsOnOpenTrack(logged));
  if (onTrack && !startsOnOpenTrack(logged)) {
    warnings.push(
      "The columns lap and waypoint show that it was driven on a track, but not which. Open that track before you match.",
    );
  }
  useDriveSource.setState({ opened: newId(), file, text, isOurs: true, showsColumns: false }, true);
  useTunerSettings.setState({ recording: driveFileOf(file, ownLog(logged), recorded) });
  showDrive(onTrack);
  const isOpen = (): boolean => useTunerSettings.getState().recording?.logged === logged;
  warn([...diagnostics, ...warnings.map((warning) => warningAt(startOf(file), warning))], isOpen);
}

/** Opens a recorded drive, ours or a logger's, in the Tune tab. Throws what the user should be told. */
export function importDrive(file: TextFile): void {
  if (isOwnDrive(file.text)) importOwnDrive(file);
  else importLog(file);
}
