import type { ReactElement } from "react";
import { driverName, type LapConditions } from "../../../worker/live/conditions.ts";
import { type Lap, wasOn } from "../../state/laps/lap.ts";
import { presentConditions } from "../../state/laps/presentConditions.ts";
import { live } from "../../state/playback/live.ts";
import type { ShownCar } from "../../state/playback/types.ts";
import { useLiveValue } from "../../state/playback/useLiveValue.ts";
import { useWorkbench } from "../../state/store/workbench.ts";
import { CarBadge } from "../common/CarBadge.tsx";
import { describeStaleBest, differenceOf, formatDelta, formatLap, lapLabelOf, toneOf } from "./lapWords.ts";

interface Times extends LapConditions {
  last: Lap | undefined;
  best: Lap | undefined;
  previous: Lap | undefined;
}

function timesOf(car: ShownCar): Times {
  const log = live.car(car.id)?.laps;
  const conditions = presentConditions(car);
  const best = log?.bestOn(conditions);
  return { ...conditions, last: log?.lastBy(live.time), best, previous: best && log?.previousBest(best) };
}

/** These change once a lap, or with an edit. */
const useTimes = (car: ShownCar): Times => useLiveValue(() => timesOf(car));

function useNames(car: ShownCar, { driver }: LapConditions): string {
  const track = useWorkbench(({ trackName }) => trackName);
  return `${car.name}${car.onBaseline ? "'s baseline" : ""} on ${track}, driven by ${driverName(driver)}`;
}

function CarTimes({ car }: { car: ShownCar }): ReactElement {
  const times = useTimes(car);
  const names = useNames(car, times);
  return (
    <tr title={names}>
      <th aria-label={car.name}>
        <CarBadge car={car} />
      </th>
      {(["last", "best"] as const).map((column) => {
        const lap = times[column];
        const label = lap && lapLabelOf(lap, times, car.spec);
        return (
          <td
            key={column}
            title={label?.reason}
            data-tone={label && label.word !== "standing" ? "old" : undefined}
          >
            <span className={`laps-${column}`}>{formatLap(lap?.time)}</span>
            {label && <small>{label.word}</small>}
          </td>
        );
      })}
    </tr>
  );
}

export function LapTimes({ cars }: { cars: readonly ShownCar[] }): ReactElement {
  return (
    <table>
      <thead>
        <tr>
          <td />
          <th>Last</th>
          <th>Best</th>
        </tr>
      </thead>
      <tbody>
        {cars.map((car) => (
          <CarTimes key={car.id} car={car} />
        ))}
      </tbody>
    </table>
  );
}

export function BestLap({ car }: { car: ShownCar }): ReactElement {
  const times = useTimes(car);
  const label = times.best && lapLabelOf(times.best, times, car.spec);
  return (
    <span className="laps-record" title={label?.reason}>
      Best <b>{formatLap(times.best?.time)}</b> {label?.word}
    </span>
  );
}

/** What a car's times are of, and how its best stands against the one before the last change. */
export function LapNotes({ car }: { car: ShownCar }): ReactElement {
  const times = useTimes(car);
  const { best, previous } = times;
  const stale = best && !wasOn(best, times);
  return (
    <div className="laps-notes">
      <p>{useNames(car, times)}</p>
      {stale && <p>{describeStaleBest(best, times, car.spec)}</p>}
      {best && previous && !stale && (
        <p>
          Best is{" "}
          <span data-tone={toneOf(best.time - previous.time)}>{formatDelta(best.time - previous.time)}</span>{" "}
          against {formatLap(previous.time)} {differenceOf(previous, times, car.spec)}
        </p>
      )}
    </div>
  );
}
