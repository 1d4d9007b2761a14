import { FileUp, Route, Table2 } from "lucide-react";
import type { ReactElement } from "react";
import { stemOf } from "../../../../formats/file-name.ts";
import { trackToToml } from "../../../../formats/track/write.ts";
import type { TrackSpec } from "../../../../tracks/track.ts";
import { Button } from "../../../plumbing/ui/Button.tsx";
import { FileButton } from "../../../plumbing/ui/FileButton.tsx";
import { importFiles } from "../../../state/files/importFiles.ts";
import { loadTrackText } from "../../../state/levels/openLevel.ts";
import { notifyError, reportErrors } from "../../../state/store/notices.ts";
import { chooseLap, showColumns, useDriveSource } from "../../../state/tuner/driveSource.ts";
import type { DriveFile } from "../../../state/tuner/settings.ts";

export function OpenDrive({ label }: { label: string }): ReactElement {
  return (
    <FileButton icon={FileUp} title="Open a recorded drive" accept=".csv,.tsv,.txt" onFiles={importFiles}>
      <span className="truncate">{label}</span>
    </FileButton>
  );
}

export function ColumnsButton(): ReactElement {
  return (
    <Button
      icon={Table2}
      title="See and correct what each column is taken for"
      onClick={() => reportErrors(showColumns)}
    >
      Columns
    </Button>
  );
}

function LapChoice({
  drive: { log, lap, logged },
  isMatched,
}: {
  drive: DriveFile;
  isMatched: boolean;
}): ReactElement {
  const chosen = useDriveSource((source) => source.lap);
  // A short log is matched whole, unless a lap is chosen.
  const mayBeWhole = isMatched && (logged === log.recording || chosen !== undefined);
  return (
    <select
      className="field"
      aria-label="Lap"
      value={isMatched && logged === log.recording ? "" : lap?.number}
      onChange={({ target: { value } }) => chooseLap(value === "" ? undefined : Number(value))}
    >
      {mayBeWhole && <option value="">{logged === log.recording ? "Whole log" : "Automatic"}</option>}
      {log.laps.map(({ number, from, to }) => (
        <option key={from} value={number}>
          Lap {number}, {(to - from).toFixed(2)} s
        </option>
      ))}
    </select>
  );
}

interface DriveBarProps {
  drive: DriveFile;
  road?: TrackSpec;
  /** It stands above a replay, and not above a lap. */
  isMatched: boolean;
}

/** The open drive's file, columns, laps and road. */
export function DriveBar({ drive, road, isMatched }: DriveBarProps): ReactElement {
  const open = (track: TrackSpec): void =>
    void loadTrackText({ text: trackToToml(track), file: `${stemOf(drive.file)}.toml` }, new Map()).catch(
      notifyError,
    );
  return (
    <>
      <OpenDrive label={drive.file} />
      <ColumnsButton />
      {drive.log.laps.length > 0 && <LapChoice drive={drive} isMatched={isMatched} />}
      {road && (
        <Button
          icon={Route}
          title="Make a track from the log's GPS positions, and open it"
          onClick={() => open(road)}
        >
          Open its road
        </Button>
      )}
    </>
  );
}
