import { ChevronDown } from "lucide-react";
import type { ReactElement } from "react";
import { describeLap } from "../../../../lab/cpu.ts";
import { formatMetric } from "../../../../lab/format.ts";
import type { Reading } from "../../../../lab/reading.ts";
import { slidersOf } from "../../../../lab/tuner/axis.ts";
import { FAIR_SPREAD, rosterKeysOf, spreadOf } from "../../../../lab/tuner/roster.ts";
import type { CarSpec } from "../../../../schema/models/index.ts";
import { Button } from "../../../plumbing/ui/Button.tsx";
import { Popover } from "../../../plumbing/ui/Popover.tsx";
import { percent } from "../../../plumbing/words.ts";
import type { BenchCar } from "../../../state/store/types.ts";
import { toggled, useTunerSettings } from "../../../state/tuner/settings.ts";
import { CarBadge } from "../../common/CarBadge.tsx";
import { KeyPicker } from "../KeyPicker.tsx";
import { labelOf } from "../words.ts";
import { type Circuit, useLaps } from "./laps.ts";

/** What sets a car's pace, until the user ticks other keys. Each model has some of them. */
const PACE_KEYS = [
  "grip",
  "drive.power_kw",
  "carparams.max_forward_speed",
  "kinematic.max_speed",
  "drift.max_speed",
];

export function rosterKeys({ id, document }: BenchCar): string[] {
  const { spec } = document.current;
  const sliders = slidersOf(spec);
  return rosterKeysOf(spec, useTunerSettings.getState().rosterFree[id] ?? PACE_KEYS).filter((key) =>
    sliders.has(key),
  );
}

function KeysButton({ car }: { car: BenchCar }): ReactElement {
  const { spec } = car.document.current;
  const free = rosterKeys(car);
  const onChange = (keys: string[]): void =>
    useTunerSettings.setState(({ rosterFree }) => ({ rosterFree: { ...rosterFree, [car.id]: keys } }));
  const summary =
    free.length > 2
      ? `${free.length} keys`
      : free.map((key) => labelOf(spec, key)).join(", ") || "Sets the pace";
  const trigger = (
    <Button variant="quiet" aria-label={`What may move on ${car.name}: ${summary}`}>
      <span className="truncate">{summary}</span>
      <ChevronDown size={12} aria-hidden />
    </Button>
  );
  return (
    <Popover label={`What may move on ${car.name}`} trigger={trigger}>
      <div className="stack">
        <Button disabled={free.length === 0} onClick={() => onChange([])}>
          Move nothing: this car sets the pace
        </Button>
        <KeyPicker spec={spec} free={free} onChange={onChange} />
      </div>
    </Popover>
  );
}

function lapTimeText(lap: Reading | undefined): string {
  if (!lap) return "…";
  return lap.value === null ? "No finish" : formatMetric("lap_time", lap.value);
}

interface LapTableProps {
  cars: readonly BenchCar[];
  /** By car id: the tuned cars to time in place of those on the bench. */
  proposed?: Readonly<Record<string, CarSpec | undefined>>;
  circuits: readonly Circuit[];
  chosen: Circuit;
}

/** Cars against tracks. Ticks pick the cars, and a radio button the track to balance on. */
export function LapTable({ cars, proposed, circuits, chosen }: LapTableProps): ReactElement {
  const { leftOut } = useTunerSettings();
  const laps = useLaps(
    circuits,
    cars.map(({ id, document }) => ({ id, spec: proposed?.[id] ?? document.current.spec })),
  );
  const spreads = laps.map((column) => {
    const entered = column.filter((_, index) => !leftOut.includes(cars[index].id));
    return entered.length < 2 || entered.some(({ stale }) => stale)
      ? Number.NaN
      : spreadOf(entered.map(({ answer }) => answer?.value ?? null));
  });
  return (
    <table className="table tune-laps" aria-label="Lap times">
      <thead>
        <tr>
          <th>{proposed ? "Laps, if accepted" : "Laps"}</th>
          <th>May move</th>
          {circuits.map(({ id, track, cpu, scale }, column) => (
            <th key={id}>
              <label className="row" title={`Balance on ${describeLap(track, cpu, scale)}`}>
                <input
                  type="radio"
                  name="roster-track"
                  checked={id === chosen.id}
                  onChange={() => useTunerSettings.setState({ rosterTrack: column > 0 ? id : undefined })}
                />
                <span className="truncate">{track.name}</span>
              </label>
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {cars.map((car, row) => (
          <tr key={car.id}>
            <th scope="row">
              <label className="row">
                <input
                  type="checkbox"
                  checked={!leftOut.includes(car.id)}
                  onChange={() => useTunerSettings.setState({ leftOut: toggled(leftOut, car.id) })}
                />
                <CarBadge car={car} />
                <span className="truncate">{car.name}</span>
              </label>
            </th>
            <td>
              <KeysButton car={car} />
            </td>
            {circuits.map(({ id }, column) => {
              const { answer, stale } = laps[column][row];
              return (
                <td key={id} className={stale ? "muted" : undefined} aria-busy={stale} title={answer?.note}>
                  {lapTimeText(answer)}
                </td>
              );
            })}
          </tr>
        ))}
      </tbody>
      <tfoot>
        <tr>
          <th scope="row" colSpan={2}>
            Slowest behind fastest
          </th>
          {circuits.map(({ id }, column) => (
            <td key={id} className={spreads[column] <= FAIR_SPREAD ? "good" : undefined}>
              {percent(spreads[column])}
            </td>
          ))}
        </tr>
      </tfoot>
    </table>
  );
}
