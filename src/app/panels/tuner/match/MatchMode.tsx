import "../log/log.css";
import type { ReactElement } from "react";
import { canReplay } from "../../../../formats/log/read.ts";
import { Button } from "../../../plumbing/ui/Button.tsx";
import { useDriveSource } from "../../../state/tuner/driveSource.ts";
import { type DriveFile, useTunerSettings } from "../../../state/tuner/settings.ts";
import { ColumnsDialog } from "../log/ColumnsDialog.tsx";
import { ColumnsButton, DriveBar, OpenDrive } from "../log/DriveBar.tsx";
import { LapOverlay } from "../log/LapOverlay.tsx";
import { useLogRoad } from "../log/useLogRoad.ts";
import { Replay } from "./Replay.tsx";

function Drive({ drive }: { drive: DriveFile }): ReactElement {
  const { log } = drive;
  const road = useLogRoad(drive);
  const hasBoth = canReplay(log) && (log.fixes.length > 0 || log.laps.length > 0);
  const byDistance = useTunerSettings((settings) => (hasBoth ? settings.byDistance : !canReplay(log)));
  const bar = (
    <>
      <DriveBar drive={drive} road={byDistance ? road.track : undefined} isMatched={!byDistance} />
      {hasBoth && (
        <Button
          aria-pressed={byDistance}
          title="Compare its speed along the lap with the cars' speeds, instead of replaying it"
          onClick={() => useTunerSettings.setState({ byDistance: !byDistance })}
        >
          By distance
        </Button>
      )}
    </>
  );
  return byDistance ? (
    <LapOverlay drive={drive} road={road} bar={bar} />
  ) : (
    <Replay recording={drive} road={road.track} bar={bar} />
  );
}

function NoDrive({ error }: { error?: string }): ReactElement {
  return (
    <div className="tune-columns">
      <div className="empty spacer">
        {error ? (
          <p className="bad">{error}</p>
        ) : (
          <p>
            Drop a CSV of a drive here: from Export, from your game, or from RaceChrono, TrackAddict, MoTeC i2
            or AiM.
            <br />
            It needs a time, the inputs (throttle, brake, steer…), and any channels (speed, yaw_rate, x, y…).
            <br />
            The tuner finds the values that make this car drive the same.
          </p>
        )}
        <div className="row">
          <OpenDrive label="Open a drive…" />
          {error && <ColumnsButton />}
        </div>
      </div>
    </div>
  );
}

export function MatchMode(): ReactElement {
  const drive = useTunerSettings((settings) => settings.recording);
  const { columns, showsColumns, opened } = useDriveSource();
  return (
    <>
      {drive ? <Drive drive={drive} /> : <NoDrive error={columns?.error} />}
      {showsColumns && columns && <ColumnsDialog key={opened} columns={columns} />}
    </>
  );
}
