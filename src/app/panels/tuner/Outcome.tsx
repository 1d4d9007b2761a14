import { Check, TriangleAlert, X } from "lucide-react";
import type { ReactElement, ReactNode } from "react";
import { formatMetric, formatNumber, formatTarget } from "../../../lab/format.ts";
import { slidersOf } from "../../../lab/tuner/axis.ts";
import type { KeyChanges } from "../../../lab/tuner/evaluator.ts";
import type { Verdict } from "../../../lab/tuner/targets/tune.ts";
import { METRICS } from "../../../schema/metrics.ts";
import type { CarSpec } from "../../../schema/models/index.ts";
import { readerOf } from "../../../schema/values.ts";
import { revealSlider } from "../../state/store/panels.ts";
import { CarBadge } from "../common/CarBadge.tsx";
import { formatBeforeUnit, formatQuantity } from "../sliders/units.ts";
import type { Review } from "./useReview.ts";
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
        {formatBeforeUnit(from, unit)} → <data value={to}>{formatQuantity(to, unit)}</data>
      </dd>
      <dd className="tune-mark muted">{from !== 0 && `${to / from < 1 ? "−" : "+"}${Math.abs(change)}%`}</dd>
    </div>
  );
}

const MARKS = {
  meets: { Icon: Check, tone: "good", words: "Meets", warning: "" },
  costly: {
    Icon: TriangleAlert,
    tone: "warn",
    words: "Meets",
    warning: ", but other figures got much worse",
  },
  unchecked: { Icon: Check, tone: "muted", words: "So far meets", warning: "" },
  misses: { Icon: X, tone: "bad", words: "Misses", warning: "" },
};

/** Green only for a result that is up to date, and known to spoil nothing else. */
function markOf(met: boolean, { stale, regressions }: Review, index: number): keyof typeof MARKS | undefined {
  if (stale) return undefined;
  if (!met) return "misses";
  return regressions ? (regressions[index].length > 0 ? "costly" : "meets") : "unchecked";
}

function Judged({ verdict, mark }: { verdict: Verdict; mark?: keyof typeof MARKS }): ReactElement {
  const { name, target, before, after } = verdict;
  const look = mark && MARKS[mark];
  return (
    <div className="tune-line" data-metric={name}>
      <dt>{METRICS[name].label}</dt>
      <dd>
        {formatNumber(name, before)} → <data value={after ?? ""}>{formatMetric(name, after)}</data>
      </dd>
      {look && (
        <dd className={`tune-mark ${look.tone}`}>
          <look.Icon
            size={13}
            role="img"
            aria-label={`${look.words} ${formatTarget(name, target)}${look.warning}`}
          />
        </dd>
      )}
    </div>
  );
}

interface OutcomeProps {
  review: Review;
  /** Which of its cars. */
  index?: number;
  outcome: { changes: KeyChanges; verdicts?: readonly Verdict[]; warnings: readonly string[] };
  /** Further lines of the list. */
  children?: ReactNode;
}

/** One car's result as a difference: what moves, what that does, and what to beware of. */
export function Outcome({
  review,
  index = 0,
  outcome: { changes, verdicts = [], warnings },
  children,
}: OutcomeProps): ReactElement {
  const car = review.cars[index];
  const { spec } = car.document.current;
  const moves = Object.entries(changes);
  return (
    <article className="tune-outcome" aria-label={`Result for ${car.name}`}>
      <h3 className="row">
        <CarBadge car={car} />
        <span className="truncate">{car.name}</span>
        <span className="muted">
          {review.phase === "done" ? moves.length === 0 && "stays as it is" : "best so far"}
        </span>
      </h3>
      <dl>
        {moves.map(([key, to]) => (
          <Move key={key} spec={spec} name={key} to={to} />
        ))}
        {verdicts.map((verdict) => (
          <Judged key={verdict.name} verdict={verdict} mark={markOf(verdict.met, review, index)} />
        ))}
        {children}
      </dl>
      {verdicts.map(
        ({ name, target, missReason }) =>
          missReason && (
            <p key={name} className="bad">
              {METRICS[name].label} cannot reach {formatTarget(name, target)}. {onScreen(missReason, spec)}
            </p>
          ),
      )}
      {warnings.map((warning) => (
        <p key={warning} className="warn">
          {onScreen(warning, spec)}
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
