// The file behind the recorded drive, and what the user has said of its columns and laps.
import { create } from "zustand";
import type { Diagnostic } from "../../../formats/diagnostic.ts";
import { type Choices, chooseColumns } from "../../../formats/log/choose.ts";
import type { Corrections } from "../../../formats/log/corrections.ts";
import { interpretLog, type Log } from "../../../formats/log/interpret.ts";
import { fastestOf } from "../../../formats/log/laps.ts";
import { type LogTable, readLogTable } from "../../../formats/log/table.ts";
import { lapToMatch } from "../../../lab/tuner/match/drive.ts";
import { type Conversions, convert } from "../../../lab/tuner/match/units/conversions.ts";
import { Interpretation } from "../../../lab/tuner/match/units/interpret.ts";
import { saveCorrections } from "../storage/columns.ts";
import { messageOf } from "../store/notices.ts";
import { type DriveFile, useTunerSettings } from "./settings.ts";

/** A log's table as it is now read. */
export interface Columns {
  readonly table: LogTable;
  readonly corrections: Corrections;
  readonly choices: Choices;
  /** What the columns' values have shown, where neither the file nor the user has said. */
  readonly inferred: Conversions;
  readonly warnings: readonly string[];
  /** Why it cannot be read so. */
  readonly error?: string;
}

interface DriveSource {
  /** Another each time that a file is opened, even the same one. */
  readonly opened?: string;
  readonly file: string;
  readonly isOurs: boolean;
  /** Of a file of our own, whose table is read only when it is asked for. */
  readonly text?: string;
  readonly columns?: Columns;
  readonly showsColumns: boolean;
  /** The number of the lap that the user chose. */
  readonly lap?: number;
}

export const useDriveSource = create<DriveSource>(() => ({ file: "", isOurs: true, showsColumns: false }));

/** `whole` is the log's recording in our units. */
export function driveFileOf(
  file: string,
  log: Log,
  whole: DriveFile["whole"],
  lapNumber?: number,
): DriveFile {
  const chosen = log.laps.find(({ number }) => number === lapNumber);
  const lap = chosen ?? fastestOf(log.laps);
  const [logged, recorded] = [log.recording, whole].map((each) =>
    lapToMatch(each, lap, chosen !== undefined),
  );
  return { file, log, lap, whole, logged, recorded };
}

function read(table: LogTable, corrections: Corrections): { columns: Columns; recording?: DriveFile } {
  const { file, isOurs, lap } = useDriveSource.getState();
  const { choices, warnings: unused } = chooseColumns(table, corrections, isOurs);
  const found: Diagnostic[] = [...unused, ...table.warnings];
  const columnsWith = (inferred: Conversions, more: readonly string[]): Columns => {
    const warnings = [...found.map(({ message }) => message), ...more];
    return { table, corrections, choices, inferred, warnings };
  };
  try {
    const log = interpretLog(table, choices, isOurs, found);
    const interpretation = new Interpretation(log.recording);
    const whole = convert(log.recording, interpretation.conversions);
    return {
      columns: columnsWith(interpretation.conversions, interpretation.warnings()),
      recording: driveFileOf(file, log, whole, lap),
    };
  } catch (error) {
    return { columns: { ...columnsWith({}, []), error: messageOf(error) } };
  }
}

/** Reads the drive again. While its columns have an error there is no drive, and the table stays. */
export function correctColumns(table: LogTable, corrections: Corrections): void {
  const { columns, recording } = read(table, corrections);
  if (!useDriveSource.getState().isOurs) saveCorrections(table, corrections);
  useDriveSource.setState({ columns, text: undefined });
  useTunerSettings.setState({ recording });
}

/** Throws what the user should be told. */
export function showColumns(): void {
  const { file, text, columns } = useDriveSource.getState();
  const shown = columns ?? read(readLogTable(text ?? "", file), {}).columns;
  useDriveSource.setState({ columns: shown, text: undefined, showsColumns: true });
}

export function chooseLap(lap: number | undefined): void {
  const { recording } = useTunerSettings.getState();
  useDriveSource.setState({ lap });
  if (recording)
    useTunerSettings.setState({
      recording: driveFileOf(recording.file, recording.log, recording.whole, lap),
    });
}
