import { X } from "lucide-react";
import { type ReactElement, useState } from "react";
import { formatNumber } from "../../../../lab/format.ts";
import type { Reading } from "../../../../lab/reading.ts";
import { namesOf } from "../../../../lab/tuner/targets/applies.ts";
import { isMetric, METRIC_NAMES, METRICS, type MetricName, meetsTarget } from "../../../../schema/metrics.ts";
import { IconButton } from "../../../plumbing/ui/Button.tsx";
import { TextField } from "../../../plumbing/ui/TextField.tsx";
import { setValues } from "../../../state/store/carEdits.ts";
import type { BenchCar } from "../../../state/store/types.ts";
import { CarBadge } from "../../common/CarBadge.tsx";
import { UnknownTargets } from "../../report/UnknownTargets.tsx";
import { useCards } from "../../report/useCards.ts";
import { MetricOptions } from "../MetricOptions.tsx";
import { parseTargetText, targetText } from "./typedTarget.ts";

interface RowProps {
  car: BenchCar;
  name: MetricName;
  reading?: Reading;
  /** Called once the file has its target, or has lost it. */
  onSettled(): void;
}

function TargetRow({ car, name, reading, onSettled }: RowProps): ReactElement {
  const [problem, setProblem] = useState<string>();
  const { label, screenUnit, method } = METRICS[name];
  const target = car.document.current.spec.targets[name];
  const commit = (typed: string): void => {
    const parsed = typed.trim() === "" ? undefined : parseTargetText(name, typed);
    setProblem(typeof parsed === "string" ? parsed : undefined);
    if (typeof parsed !== "string" && setValues(car.id, { [`targets.${name}`]: parsed })) onSettled();
  };
  const isMet = reading && target !== undefined && meetsTarget(reading.value, target);
  return (
    <div className="tune-target" data-target={name}>
      <span title={method}>{label}</span>
      <span className={isMet ? "good" : "muted"} title={reading?.note}>
        {reading && `now ${formatNumber(name, reading.value)}`}
      </span>
      <TextField
        className="field"
        aria-label={`${label} target`}
        aria-invalid={problem !== undefined}
        placeholder="e.g. 4 to 5"
        autoFocus={target === undefined}
        value={target === undefined ? "" : targetText(name, target)}
        onCommit={commit}
      />
      <span className="muted">{screenUnit === "ratio" ? "" : screenUnit}</span>
      <IconButton icon={X} label={`Remove the ${label} target`} onClick={() => commit("")} />
      {problem && (
        <p className="bad" role="alert">
          {problem}
        </p>
      )}
    </div>
  );
}

/** Edits the `[targets]` of a car's file. A row that has no value yet is not in the file. */
export function TargetList({ car }: { car: BenchCar }): ReactElement {
  const [blank, setBlank] = useState<readonly MetricName[]>([]);
  const [{ readings }] = useCards([car]);
  const { spec } = car.document.current;
  const set = namesOf(spec.targets);
  const shown = METRIC_NAMES.filter((name) => set.includes(name) || blank.includes(name));
  return (
    <section className="tune-targets" aria-label="Targets">
      <h3 className="row">
        <CarBadge car={car} />
        <span className="truncate">{car.name} should have</span>
      </h3>
      {shown.map((name) => (
        <TargetRow
          key={name}
          car={car}
          name={name}
          reading={readings[name]}
          onSettled={() => setBlank(blank.filter((other) => other !== name))}
        />
      ))}
      <UnknownTargets cars={[car]} />
      <select
        className="field"
        aria-label="Add a target"
        value=""
        onChange={({ target: { value } }) => isMetric(value) && setBlank([...blank, value])}
      >
        <option value="">Add a target…</option>
        <MetricOptions names={METRIC_NAMES.filter((name) => !shown.includes(name))} spec={spec} />
      </select>
    </section>
  );
}
