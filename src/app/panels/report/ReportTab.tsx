import { type CSSProperties, type ReactElement, useState } from "react";
import {
  METRIC_NAMES,
  METRICS,
  type MetricInfo,
  type MetricName,
  meetsTarget,
} from "../../../schema/metrics.ts";
import { Segmented } from "../../plumbing/ui/Segmented.tsx";
import { usePressWord } from "../../plumbing/ui/screen.ts";
import type { BenchCar } from "../../state/store/types.ts";
import { useWorkbench } from "../../state/store/workbench.ts";
import { CarBadge } from "../common/CarBadge.tsx";
import { Change, Figure, MOST_WITH_UNITS, Unit } from "./Figure.tsx";
import { LapConditions } from "./LapConditions.tsx";
import { PlayButton } from "./PlayButton.tsx";
import { UnknownTargets, unknownTargetsOf } from "./UnknownTargets.tsx";
import { type ShownCard, useCards } from "./useCards.ts";
import "./report.css";

interface Column extends ShownCard {
  readonly car: BenchCar;
  /** What its differences are taken from. */
  readonly reference?: ShownCard;
}

const namesIn = (...groups: MetricInfo["group"][]): MetricName[] =>
  METRIC_NAMES.filter((name) => groups.includes(METRICS[name].group));

/** The panel is wide and short, so the rows stand in two tables. */
const HALVES = [
  { title: "Speed and grip", names: namesIn("Straight line", "Cornering", "Slides", "Lap") },
  { title: "Response and ride", names: namesIn("Response", "Ride", "Jumps and hills") },
];

function Cell({ name, column, bare }: { name: MetricName; column: Column; bare: boolean }): ReactElement {
  const reading = column.readings[name];
  const from = column.reference?.readings[name];
  return (
    <td className={column.stale ? "report-stale" : undefined}>
      {reading ? (
        <Figure name={name} reading={reading} target={column.car.spec.targets[name]} bare={bare} />
      ) : (
        <span className="report-pending">…</span>
      )}
      {column.reference && <Change name={name} from={from} to={reading} />}
    </td>
  );
}

function Half({
  title,
  names,
  columns,
}: (typeof HALVES)[number] & { columns: readonly Column[] }): ReactElement {
  const bare = columns.length > MOST_WITH_UNITS;
  return (
    <table className={`table report-table ${bare ? "bare" : ""}`}>
      <thead>
        <tr>
          <th scope="col">{title}</th>
          {columns.map(({ car }) => (
            <th key={car.id} scope="col" title={car.name}>
              <span className="row">
                <CarBadge car={car} />
                <span className="truncate">{car.name}</span>
              </span>
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {names.map((name, index) => (
          <tr
            key={name}
            data-metric={name}
            className={
              METRICS[names[index + 1]]?.group === METRICS[name].group ? undefined : "report-group-end"
            }
          >
            <th scope="row">
              <PlayButton figure={name} />
              {bare && <Unit name={name} />}
            </th>
            {columns.map((column) => (
              <Cell key={column.car.id} name={name} column={column} bare={bare} />
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

function TargetTally({ columns }: { columns: readonly Column[] }): ReactElement | undefined {
  const verdicts = columns.flatMap(({ car, readings }) =>
    METRIC_NAMES.flatMap((name) => {
      const [target, reading] = [car.spec.targets[name], readings[name]];
      return target === undefined ? [] : [meetsTarget(reading?.value ?? null, target)];
    }),
  );
  const count = verdicts.length + columns.flatMap(({ car }) => unknownTargetsOf(car)).length;
  const isPending = columns.some(
    ({ readings, stale }) => stale && METRIC_NAMES.some((name) => !readings[name]),
  );
  if (count === 0 || isPending) return undefined;
  const met = verdicts.filter(Boolean).length;
  return (
    <span
      className={`${met === count ? "good" : "bad"} ${columns.some(({ stale }) => stale) ? "report-stale" : ""}`}
    >{`Targets met: ${met} of ${count}`}</span>
  );
}

export function ReportTab(): ReactElement {
  const cars = useWorkbench((bench) => bench.cars);
  const press = usePressWord();
  const [chosen, choose] = useState<"first" | "baseline">("first");
  const against = cars.length > 1 ? chosen : "baseline";
  const edited =
    against === "first" ? [] : cars.filter(({ spec, document }) => spec !== document.baseline.spec);
  const cards = useCards([
    ...cars,
    ...edited.map(({ id, document }) => ({ id: `${id} baseline`, spec: document.baseline.spec })),
  ]);
  const columns = cars.map((car, index): Column => {
    const baseline = edited.includes(car) ? cards[cars.length + edited.indexOf(car)] : undefined;
    return { ...cards[index], car, reference: against === "first" && index > 0 ? cards[0] : baseline };
  });
  return (
    <div
      className="report"
      aria-busy={cards.some(({ stale }) => stale)}
      style={{ "--cars": cars.length } as CSSProperties}
    >
      <div className="report-halves">
        {HALVES.map((half) => (
          <Half key={half.title} {...half} columns={columns} />
        ))}
      </div>
      <div className="report-foot row">
        <span className="muted">
          {press} a name to watch it driven. <LapConditions />
        </span>
        <TargetTally columns={columns} />
        <UnknownTargets cars={cars} />
        <span className="spacer" />
        {(cars.length > 1 || edited.length > 0) && (
          <span className="muted">Differences are from{cars.length === 1 && " its baseline."}</span>
        )}
        {cars.length > 1 && (
          <Segmented
            label="Differences are from"
            value={against}
            onChange={choose}
            options={[
              { value: "first", label: `Car ${cars[0].letter}`, hint: cars[0].name },
              {
                value: "baseline",
                label: "Baselines",
                hint: "Each car as it was opened, or as you pinned it",
              },
            ]}
          />
        )}
      </div>
    </div>
  );
}
