import { Check, Info, X } from "lucide-react";
import type { ReactElement } from "react";
import { formatChange, formatMetric, formatNumber, formatTarget } from "../../../lab/format.ts";
import { BETTER, LAB_METRICS, type LabMetricName } from "../../../lab/metrics.ts";
import type { Reading } from "../../../lab/reading.ts";
import { describeScaling, isSameTest } from "../../../lab/scaling.ts";
import type { Target } from "../../../schema/common.ts";
import { meetsTarget } from "../../../schema/metrics.ts";
import { Tip } from "../../plumbing/ui/Tip.tsx";
import { notify } from "../../state/store/notices.ts";
import "./report.css";

/** Green or red where a figure has a better direction. The sign says the same without colour. */
export function toneOf(name: LabMetricName, from: number | null, to: number | null): string {
  const gain = from === null || to === null ? 0 : (BETTER[name] ?? 0) * (to - from);
  return gain === 0 ? "" : gain > 0 ? "good" : "bad";
}

/** With more columns, two tables fit side by side only if each row gives its unit once. */
export const MOST_WITH_UNITS = 2;

/** Follows the name of a row of bare figures. */
export function Unit({ name }: { name: LabMetricName }): ReactElement | false {
  const { screenUnit } = LAB_METRICS[name];
  return screenUnit !== "ratio" && <small className="report-unit">{screenUnit}</small>;
}

interface FigureProps {
  name: LabMetricName;
  reading: Reading;
  target?: Target;
  /** Only the number. Its row gives the unit, and its mark any unusual speed. */
  bare?: boolean;
}

/** A value with its unit and any unusual speed, and a mark that opens its note and its target, if it has either. */
export function Figure({
  name,
  reading: { value, note, mishap, scaling },
  target,
  bare = false,
}: FigureProps): ReactElement {
  const met = target !== undefined && meetsTarget(value, target);
  const verdict =
    target === undefined ? "" : `${met ? "Meets" : "Misses"} its target of ${formatTarget(name, target)}.`;
  const speed = value !== null && scaling?.speed !== undefined ? describeScaling(scaling) : undefined;
  const untold = bare && speed && !note?.toLowerCase().includes(speed) && `Tested ${speed}.`;
  const remark = [verdict, untold, note].filter(Boolean).join(" ");
  const [Icon, tone] = target === undefined ? [Info, ""] : met ? [Check, "good"] : [X, "bad"];
  return (
    <span className="report-figure">
      {mishap && <span className="report-mishap bad">{mishap}</span>}
      {speed && !bare && <span className="report-speed muted">{speed}</span>}
      <data value={value ?? ""} className={value === null ? "muted" : undefined}>
        {(bare ? formatNumber : formatMetric)(name, value)}
      </data>
      {remark ? (
        <Remark text={remark}>
          <Icon size={12} className={tone} aria-hidden />
        </Remark>
      ) : (
        <span className="report-mark" />
      )}
    </span>
  );
}

/** Touch screens have no tooltips, so a tap shows the text as a notice. */
function Remark({ text, children }: { text: string; children: ReactElement }): ReactElement {
  return (
    <Tip content={text}>
      <button type="button" className="report-mark" aria-label={text} onClick={() => notify(text)}>
        {children}
      </button>
    </Tip>
  );
}

interface ChangeProps {
  name: LabMetricName;
  from?: Reading;
  to?: Reading;
}

/** A slower car brakes shorter only because it is tested slower, so that change gets no colour. */
export function Change({ name, from, to }: ChangeProps): ReactElement {
  const [was, is] = [from?.value ?? null, to?.value ?? null];
  const compares = isSameTest(from?.scaling, to?.scaling);
  return (
    <span
      className={`report-change ${compares ? toneOf(name, was, is) : "muted"}`}
      title={compares ? undefined : "The two were tested at different speeds or sizes."}
    >
      {formatChange(name, was, is)}
    </span>
  );
}
