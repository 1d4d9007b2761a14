import { ArrowDown, ArrowUp } from "lucide-react";
import type { ReactElement } from "react";
import type { Suggestion } from "../../../lab/advice/advise.ts";
import { formatMetric, formatNumber } from "../../../lab/format.ts";
import { LAB_METRICS, type LabMetricName } from "../../../lab/metrics.ts";
import type { Reading } from "../../../lab/reading.ts";
import { Button } from "../../plumbing/ui/Button.tsx";
import { Tip } from "../../plumbing/ui/Tip.tsx";
import { setValues } from "../../state/store/carEdits.ts";
import { revealSlider } from "../../state/store/panels.ts";
import { toneOf } from "../report/Figure.tsx";
import { fullLabel } from "../sliders/rows.ts";
import { formatBeforeUnit, formatQuantity } from "../sliders/units.ts";

interface SuggestionProps {
  carId: string;
  rank: number;
  /** The complaint's figure, and its present reading. */
  figure: LabMetricName;
  before: Reading;
  suggestion: Suggestion;
  /** It was measured on other values than the car now has. */
  outdated: boolean;
}

function describeMove({ from, to, unit }: Suggestion): string {
  if (typeof from === "boolean" || typeof to === "boolean") return to ? "Switch on" : "Switch off";
  return `${to > from ? "Raise" : "Lower"} from ${formatBeforeUnit(from, unit)} to ${formatQuantity(to, unit)}`;
}

interface EffectProps {
  figure: LabMetricName;
  from: number | null;
  to: number | null;
  tone: string;
  /** A few words on the second figure. */
  remark?: string;
}

const Effect = ({ figure, from, to, tone, remark }: EffectProps): ReactElement => (
  <div className="advice-effect">
    <dt>{LAB_METRICS[figure].label}</dt>
    <dd>
      {formatNumber(figure, from)} →{" "}
      <span className={tone}>
        {formatMetric(figure, to)}
        {remark && `, ${remark}`}
      </span>
    </dd>
  </div>
);

export function SuggestionCard({
  carId,
  rank,
  figure,
  before,
  suggestion,
  outdated,
}: SuggestionProps): ReactElement {
  const { key, help, from, to, changes, after, sideEffects } = suggestion;
  const label = fullLabel(key, suggestion);
  const Arrow = to > from ? ArrowUp : ArrowDown;
  const apply = (): void => {
    if (setValues(carId, changes)) revealSlider(key);
  };
  return (
    <article className="advice-suggestion" aria-label={`Suggestion ${rank}: ${label}`}>
      <div className="advice-heading">
        <h3>
          <Tip content={`${help} Click to find its slider.`}>
            <button type="button" onClick={() => revealSlider(key)}>
              {rank}. {label}
            </button>
          </Tip>
        </h3>
        <Button variant={rank === 1 ? "primary" : "plain"} disabled={outdated} onClick={apply}>
          {outdated ? "Out of date" : "Apply"}
        </Button>
      </div>
      <p className="row">
        <Arrow size={13} aria-hidden />
        {describeMove(suggestion)}
      </p>
      <dl>
        <Effect figure={figure} from={before.value} to={after.value} tone="good" />
      </dl>
      {after.mishap && <p className="warn">Closer, but it still {after.mishap}.</p>}
      <h4 className="muted">
        {sideEffects.length > 0 ? "Side effects" : "No side effects on the report card"}
      </h4>
      {sideEffects.length > 0 && (
        <dl className="muted">
          {sideEffects.map(({ metric, from, to, mishap, retested }) => (
            <Effect
              key={metric}
              figure={metric}
              from={from}
              to={to}
              tone={mishap ? "bad" : retested ? "" : toneOf(metric, from, to)}
              remark={mishap ?? retested}
            />
          ))}
        </dl>
      )}
    </article>
  );
}
