import { type ReactElement, type ReactNode, useMemo } from "react";
import { missingControls } from "../../../../formats/log/read.ts";
import { sharedChannels } from "../../../../lab/tuner/match/drive.ts";
import { matchDrive } from "../../../../lab/tuner/match/match.ts";
import type { RecordedDrive } from "../../../../lab/tuner/match/recorded.ts";
import type { CarSpec } from "../../../../schema/models/index.ts";
import { OPEN_GROUND, type TrackSpec } from "../../../../tracks/track.ts";
import { percent } from "../../../plumbing/words.ts";
import { messageOf } from "../../../state/store/notices.ts";
import { useEditedCar, useWorkbench } from "../../../state/store/workbench.ts";
import { matchSearch } from "../../../state/tuner/search.ts";
import { type DriveFile, useTunerSettings } from "../../../state/tuner/settings.ts";
import { Actions } from "../Actions.tsx";
import { Findings } from "../Findings.tsx";
import { KeyPicker, useFreeKeys } from "../KeyPicker.tsx";
import { sentence } from "../log/sentence.ts";
import { Outcome, Placeholder } from "../Outcome.tsx";
import { useReview } from "../useReview.ts";
import { trackOfDrive } from "./driveTrack.ts";
import { OverlayChart } from "./OverlayChart.tsx";

/** The recording's channels that a car has too, or why there are none. */
function preview(
  recorded: RecordedDrive,
  spec: CarSpec,
): Parameters<typeof OverlayChart>[0]["overlays"] | string {
  try {
    return sharedChannels(recorded, spec).map((name) => ({
      name,
      recorded: recorded.channels[name] ?? recorded.t,
    }));
  } catch (error) {
    return messageOf(error);
  }
}

interface ReplayProps {
  recording: DriveFile;
  /** That of its GPS, which is the only track that its positions lie on. */
  road?: TrackSpec;
  bar: ReactNode;
}

/** A drive's inputs played to the car, and the search for the values with which it drives the same. */
export function Replay({ recording, road, bar }: ReplayProps): ReactElement {
  const car = useEditedCar();
  const keys = useFreeKeys(car);
  const track = useWorkbench((bench) => bench.track.spec);
  const mayBeOnTrack = !road || road.name === track.name;
  const onTrack = useTunerSettings((settings) => settings.onTrack) && mayBeOnTrack;
  const named = recording.log.recording.track;
  const own = useMemo(() => named && trackOfDrive(named, track), [named, track]);
  const conditions = { track: own ?? (onTrack ? track : OPEN_GROUND), recording };
  const review = useReview(matchSearch, conditions);
  const { cars, result, error } = review;
  const channels = useMemo(() => preview(recording.recorded, keys.spec), [recording, keys.spec]);
  const { log, logged, recorded } = recording;
  const lacksTrack =
    named && !own && !onTrack
      ? `Open ${named.name ?? "the track"} as it was when this was driven.`
      : undefined;
  const request = { values: car.document.current.values, free: keys.free, recorded: logged };
  const start = (): void => matchSearch.start([car], conditions, (options) => matchDrive(request, options));
  return (
    <>
      <Actions
        review={review}
        verb="Match"
        missing={lacksTrack ?? (keys.free.length > 0 ? undefined : "Tick what may move.")}
        hasFailed={result?.failure !== undefined}
        onStart={start}
      />
      <div className="tune-columns">
        <section className="tune-drive" aria-label="Recording">
          <div className="row log-bar">
            {bar}
            {own ? (
              <span className="truncate muted" title="The file says where it was driven">
                Driven on {own === OPEN_GROUND ? "open, level tarmac" : own.name}
              </span>
            ) : (
              mayBeOnTrack && (
                <label
                  className="row"
                  title={
                    named
                      ? "Match on the open track, though its ground is not the recorded one"
                      : "Otherwise it was driven on open, level tarmac"
                  }
                >
                  <input
                    type="checkbox"
                    checked={onTrack}
                    onChange={() => useTunerSettings.setState({ onTrack: !onTrack })}
                  />
                  <span className="truncate">Driven on {track.name}</span>
                </label>
              )
            )}
          </div>
          {result && <OverlayChart times={result.times} overlays={result.overlays} car={cars[0]} />}
          {!result && typeof channels !== "string" && (
            <OverlayChart times={recorded.t} overlays={channels} car={car} />
          )}
        </section>
        <KeyPicker {...keys} />
        <Findings
          review={review}
          lead={
            <>
              {result?.failure && (
                <p className="bad" role="alert">
                  {result.failure}
                </p>
              )}
              {[result?.caution ?? [], missingControls(log)].flat().map((warning) => (
                <p key={warning} className="warn">
                  {sentence(warning)}
                </p>
              ))}
            </>
          }
        >
          {result ? (
            <Outcome review={review} outcome={result}>
              <div
                className="tune-line"
                title="The error of the car's motion, as a share of how much that motion varies"
              >
                <dt>Off the recording</dt>
                <dd>
                  {percent(result.misfit.before)} →{" "}
                  <data value={result.misfit.after}>{percent(result.misfit.after)}</data>
                </dd>
              </div>
            </Outcome>
          ) : (
            <Placeholder error={typeof channels === "string" ? channels : error} spec={keys.spec}>
              Tick the values of {car.name} that you do not know, and press Match.
            </Placeholder>
          )}
        </Findings>
      </div>
    </>
  );
}
