import { Check, X } from "lucide-react";
import type { ReactElement, ReactNode } from "react";
import { formatMetric, formatNumber, formatTarget } from "../../lab/format.ts";
import { slidersOf } from "../../lab/tuner/axis.ts";
import type { KeyChanges } from "../../lab/tuner/crew.ts";
import type { Verdict } from "../../lab/tuner/targets/tune.ts";
import { METRICS } from "../../sim/metrics.ts";
import type { CarSpec } from "../../sim/models/index.ts";
import { readerOf } from "../../sim/spec.ts";
import { revealSlider } from "../store/panels.ts";
import type { BenchCar } from "../store/types.ts";
import { formatQuantity } from "../tuning/units.ts";
import { CarBadge } from "../ui/CarBadge.tsx";
import { labelOf, onScreen } from "./words.ts";

function Move({ spec, name, to }: { spec: CarSpec; name: string; to: number }): ReactElement {
  const from = readerOf(spec).number(name);
  const unit = slidersOf(spec).get(name)?.unit ?? "";
  const change = Math.round(100 * (to / from - 1));
  return (
    <div className="tune-line" data-key={name}>
      <dt>
        <button type="button" title={`${name}: click to find its slider`} onClick={() => revealSlider(name)}>
          {labelOf(spec, name)}
        </button>
      </dt>
      <dd>
        {formatQuantity(from, unit).split(" ")[0]} → <data value={to}>{formatQuantity(to, unit)}</data>
      </dd>
      <dd className="tune-mark muted">{from !== 0 && `${to / from < 1 ? "−" : "+"}${Math.abs(change)}%`}</dd>
    </div>
  );
}

function Judged({ verdict: { name, target, before, after, met } }: { verdict: Verdict }): ReactElement {
  const Icon = met ? Check : X;
  return (
    <div className="tune-line" data-metric={name}>
      <dt>{METRICS[name].label}</dt>
      <dd>
        {formatNumber(name, before)} → <data value={after ?? ""}>{formatMetric(name, after)}</data>
      </dd>
      <dd className={`tune-mark ${met ? "good" : "bad"}`}>
        <Icon size={13} role="img" aria-label={`${met ? "Meets" : "Misses"} ${formatTarget(name, target)}`} />
      </dd>
    </div>
  );
}

interface OutcomeProps {
  car: BenchCar;
  outcome: { changes: KeyChanges; verdicts?: readonly Verdict[]; remarks: readonly string[] };
  isFinal: boolean;
  /** Further lines of the list. */
  children?: ReactNode;
}

/** One car's result as a difference: what moves, what that does, and what to beware of. */
export function Outcome({
  car,
  outcome: { changes, verdicts = [], remarks },
  isFinal,
  children,
}: OutcomeProps): ReactElement {
  const { spec } = car.document.current;
  const moves = Object.entries(changes);
  return (
    <article className="tune-outcome" aria-label={`Result for ${car.name}`}>
      <h3 className="row">
        <CarBadge car={car} />
        <span className="truncate">{car.name}</span>
        <span className="muted">{isFinal ? moves.length === 0 && "stays as it is" : "best so far"}</span>
      </h3>
      <dl>
        {moves.map(([key, to]) => (
          <Move key={key} spec={spec} name={key} to={to} />
        ))}
        {verdicts.map((verdict) => (
          <Judged key={verdict.name} verdict={verdict} />
        ))}
        {children}
      </dl>
      {verdicts.map(
        ({ name, target, obstacle }) =>
          obstacle && (
            <p key={name} className="bad">
              {METRICS[name].label} cannot reach {formatTarget(name, target)}. {onScreen(obstacle, spec)}
            </p>
          ),
      )}
      {remarks.map((remark) => (
        <p key={remark} className="warn">
          {onScreen(remark, spec)}
        </p>
      ))}
    </article>
  );
}

interface PlaceholderProps {
  error?: string;
  spec: CarSpec;
  children: ReactNode;
}

/** What stands where the result will be: why the request was refused, or else what to expect. */
export const Placeholder = ({ error, spec, children }: PlaceholderProps): ReactElement =>
  error ? (
    <p className="empty bad" role="alert">
      {onScreen(error, spec)}
    </p>
  ) : (
    <p className="empty">{children}</p>
  );
