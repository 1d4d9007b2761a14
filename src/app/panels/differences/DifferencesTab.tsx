import "./differences.css";
import { ClipboardPaste } from "lucide-react";
import { type CSSProperties, type ReactElement, useMemo } from "react";
import { sameValue } from "../../../formats/car/changes.ts";
import { formatMetric } from "../../../lab/format.ts";
import { AXLES } from "../../../schema/key.ts";
import { METRIC_NAMES } from "../../../schema/metrics.ts";
import { IconButton } from "../../plumbing/ui/Button.tsx";
import { sameAxlesAs } from "../../state/store/axleEdits.ts";
import { setValues } from "../../state/store/carEdits.ts";
import type { BenchCar } from "../../state/store/types.ts";
import { useEditedCar, useWorkbench } from "../../state/store/workbench.ts";
import { CarBadge } from "../common/CarBadge.tsx";
import { Change, Figure, MOST_WITH_UNITS, Unit } from "../report/Figure.tsx";
import { PlayButton } from "../report/PlayButton.tsx";
import { useCards } from "../report/useCards.ts";
import { formatValue } from "../sliders/units.ts";
import { type Column, columnsOf } from "./columns.ts";
import { type KeyDifference, keyDifferences } from "./keyDifferences.ts";

/** More columns leave no room for a change beside each figure. */
const MOST_WITH_CHANGES = 3;

function Head({ title, columns }: { title: string; columns: readonly Column[] }): ReactElement {
  return (
    <thead>
      <tr>
        <th>{title}</th>
        {columns.map(({ id, name, car }) => (
          <th key={id} title={name}>
            <span className="row">
              {car && <CarBadge car={car} />}
              <span className={car && columns.length > 2 ? "visually-hidden" : "truncate"}>{name}</span>
            </span>
          </th>
        ))}
      </tr>
    </thead>
  );
}

interface KeysProps {
  columns: readonly Column[];
  edited: BenchCar;
}

function KeyRow({ row, columns, edited }: KeysProps & { row: KeyDifference }): ReactElement {
  const { key, label, params, values, inactive } = row;
  const own = columns.findIndex(({ id }) => id === edited.id);
  const takesIt =
    key === AXLES
      ? columns[own].spec.model === "suspension"
      : !params.some(Boolean) || values[own] !== undefined;
  return (
    <tr>
      <th scope="row" title={key}>
        {label}
      </th>
      {columns.map(({ id, name }, index) => {
        const value = values[index];
        const text = value === undefined ? "–" : formatValue(params[index] ?? params.find(Boolean), value);
        return (
          <td key={id}>
            <span className="row">
              <span
                className={`differences-value ${value === undefined || inactive[index] ? "muted" : ""}`}
                title={inactive[index] ? `${text}, but unused. ${inactive[index]}` : text}
              >
                {text}
              </span>
              {takesIt && value !== undefined && !sameValue(value, values[own]) && (
                <IconButton
                  icon={ClipboardPaste}
                  label={`Copy ${key} from ${name} to ${edited.name}`}
                  onClick={() =>
                    setValues(
                      edited.id,
                      key === AXLES ? sameAxlesAs(columns[own], columns[index]) : { [key]: value },
                    )
                  }
                />
              )}
            </span>
          </td>
        );
      })}
    </tr>
  );
}

function Keys({ columns, edited }: KeysProps): ReactElement {
  const groups = useMemo(() => keyDifferences(columns), [columns]);
  if (groups.length === 0) return <p className="empty">No value differs.</p>;
  return (
    <table className="table">
      <Head title="Values that differ" columns={columns} />
      {groups.map(({ title, rows }) => (
        <tbody key={title}>
          {title && (
            <tr className="differences-group">
              <th scope="rowgroup" colSpan={columns.length + 1}>
                {title}
              </th>
            </tr>
          )}
          {rows.map((row) => (
            <KeyRow key={row.key} {...{ row, columns, edited }} />
          ))}
        </tbody>
      ))}
    </table>
  );
}

function Metrics({ columns }: { columns: readonly Column[] }): ReactElement {
  const cards = useCards(columns);
  const stale = cards.some((card) => card.stale);
  const rows = METRIC_NAMES.flatMap((name) => {
    const readings = cards.flatMap((card) => card.readings[name] ?? []);
    const differs = new Set(readings.map(({ value, mishap }) => formatMetric(name, value) + mishap)).size > 1;
    return differs && readings.length === cards.length ? [{ name, readings }] : [];
  });
  if (rows.length === 0) {
    const failed = cards.some(({ readings }) => METRIC_NAMES.some((name) => !readings[name]));
    const verdict = failed ? "They could not be measured." : "They measure the same.";
    return <p className="empty">{stale ? "Measuring…" : verdict}</p>;
  }
  const withChanges = columns.length <= MOST_WITH_CHANGES;
  const bare = columns.length > MOST_WITH_UNITS;
  return (
    <table className="table" aria-busy={stale} data-changes={withChanges}>
      <Head title="What that does" columns={columns} />
      <tbody>
        {rows.map(({ name, readings }) => (
          <tr key={name}>
            <th scope="row">
              <PlayButton figure={name} />
              {bare && <Unit name={name} />}
            </th>
            {columns.map(({ id }, index) => (
              <td key={id} className={cards[index].stale ? "report-stale" : undefined}>
                <Figure name={name} reading={readings[index]} bare={bare} />
                {index > 0 && withChanges && <Change name={name} from={readings[0]} to={readings[index]} />}
              </td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

export function DifferencesTab(): ReactElement {
  const cars = useWorkbench((workbench) => workbench.cars);
  const edited = useEditedCar();
  const columns = useMemo(() => columnsOf(cars, edited), [cars, edited]);
  if (columns.length < 2) {
    return (
      <p className="empty">Move a slider or add a car, to see which values differ and what that does.</p>
    );
  }
  return (
    <div className="differences" style={{ "--columns": columns.length } as CSSProperties}>
      <section aria-label="Values">
        <Keys columns={columns} edited={edited} />
      </section>
      <section aria-label="Metrics">
        <Metrics columns={columns} />
      </section>
    </div>
  );
}
