import { type ReactElement, type ReactNode, useMemo } from "react";
import { Line, LineChart, XAxis, YAxis } from "recharts";
import { canReplay, NO_REPLAY } from "../../../../formats/log/read.ts";
import { describeLap } from "../../../../lab/cpu.ts";
import {
  type drivenLapSpeeds,
  isSameCourse,
  type LapSpeeds,
  loggedLapSpeeds,
  overlaid,
} from "../../../../lab/lap-speeds.ts";
import { inLab } from "../../../../worker/lab/client.ts";
import { useCpu } from "../../../state/store/cpu.ts";
import { LatestJobs, useAnswers } from "../../../state/store/latestJobs.ts";
import type { BenchCar } from "../../../state/store/types.ts";
import { useWorkbench } from "../../../state/store/workbench.ts";
import type { DriveFile } from "../../../state/tuner/settings.ts";
import { CarBadge } from "../../common/CarBadge.tsx";
import { ChartGrid } from "../../common/ChartGrid.tsx";
import { AXIS, MARGIN } from "../axes.ts";
import { sentence } from "./sentence.ts";
import type { LogRoad } from "./useLogRoad.ts";

const KMH = 3.6;
const RECORDED = { stroke: "var(--muted)", strokeWidth: 4, strokeOpacity: 0.6 };

const jobs = new LatestJobs<ReturnType<typeof drivenLapSpeeds>>();

interface CarLap {
  readonly car: BenchCar;
  readonly lap?: LapSpeeds;
  readonly failure?: string;
  readonly stale: boolean;
}

function SpeedChart({ logged, laps }: { logged: LapSpeeds; laps: readonly CarLap[] }): ReactElement {
  const lines = laps.map(({ lap }) => overlaid(logged, lap));
  const data = overlaid(logged).map((at, step) => ({
    distance: at.distance,
    logged: KMH * at.logged,
    ...lines.map((line) => line[step].driven).map((speed) => speed && KMH * speed),
  }));
  return (
    <figure className="tune-chart" aria-label="Speed by distance">
      <figcaption className="muted">Speed, km/h</figcaption>
      <LineChart responsive data={data} margin={MARGIN} accessibilityLayer={false}>
        <ChartGrid />
        <XAxis {...AXIS} dataKey="distance" domain={[0, "dataMax"]} unit=" m" height={18} />
        <YAxis {...AXIS} domain={[0, "auto"]} width={40} />
        <Line dataKey="logged" dot={false} activeDot={false} isAnimationActive={false} {...RECORDED} />
        {laps.map(
          ({ car, lap, stale }, index) =>
            lap && (
              <Line
                key={car.id}
                dataKey={String(index)}
                dot={false}
                activeDot={false}
                isAnimationActive={false}
                stroke={car.color}
                strokeWidth={1.5}
                strokeOpacity={stale ? 0.4 : 1}
              />
            ),
        )}
      </LineChart>
    </figure>
  );
}

interface LapOverlayProps {
  drive: DriveFile;
  road: LogRoad;
  bar: ReactNode;
}

/** A log's speed by distance, under each car's on the log's own road, or else on the open track. */
export function LapOverlay({ drive: { log, lap, whole }, road, bar }: LapOverlayProps): ReactElement {
  const cars = useWorkbench((bench) => bench.cars);
  const open = useWorkbench((bench) => bench.track.spec);
  const track = road.track ?? open;
  const cpu = useCpu(track);
  const logged = useMemo(() => loggedLapSpeeds(whole, lap, log.fixes.length > 0), [whole, lap, log]);
  const answers = useAnswers(
    jobs,
    (logged ? cars : []).map(({ id, spec }) => ({
      id,
      inputs: [spec, track, cpu],
      ask: (signal) => inLab(async (lab) => lab.lapSpeeds(spec, cpu), { signal, track, urgent: true }),
    })),
  );
  const laps = answers.map(({ answer, stale }, index): CarLap => {
    const car = cars[index];
    return answer && "failure" in answer
      ? { car, stale, failure: answer.failure }
      : { car, stale, lap: answer };
  });
  const driven = laps.find((each) => each.lap && !each.stale)?.lap;
  const warnings = [
    !canReplay(log) && NO_REPLAY,
    !logged && "it has no speed to compare with the cars' laps",
    logged && !road.track && "it has no road of its own, so the cars lap the open track",
    logged &&
      driven &&
      !isSameCourse(logged, driven) &&
      `the log's lap is ${logged.length.toFixed(0)} m and the track's ${driven.length.toFixed(0)} m, so they may not be of one course`,
    ...road.warnings,
  ].filter((warning) => typeof warning === "string");
  return (
    <div className="tune-columns">
      <section className="tune-drive tune-picture" aria-label="Recording">
        <div className="row log-bar">{bar}</div>
        {logged && <SpeedChart logged={logged} laps={laps} />}
      </section>
      <section className="tune-result log-laps" aria-label="Laps">
        {warnings.map((warning) => (
          <p key={warning} className="warn">
            {sentence(warning)}
          </p>
        ))}
        {logged && (
          <dl>
            <div className="tune-line">
              <dt className="row">
                <svg width={15} height={6} aria-hidden="true">
                  <line x1={0} x2={15} y1={3} y2={3} {...RECORDED} />
                </svg>
                {lap ? `Logged lap ${lap.number}` : "The whole log"}
              </dt>
              <dd>{logged.time.toFixed(2)} s</dd>
            </div>
            {laps.map(({ car, lap, failure, stale }) => (
              <div key={car.id} className="tune-line" aria-busy={stale}>
                <dt className="row">
                  <CarBadge car={car} />
                  <span className="truncate">{car.name}</span>
                </dt>
                <dd>{stale ? "…" : lap ? `${lap.time.toFixed(2)} s` : "no lap"}</dd>
                {failure && !stale && <dd className="tune-note bad">{sentence(failure)}</dd>}
              </div>
            ))}
          </dl>
        )}
        {logged && <p className="tune-conditions muted">Laps of {describeLap(track, cpu)}.</p>}
      </section>
    </div>
  );
}
