import { pow } from "../../sim/math/functions.ts";
import { METRIC_NAMES, METRICS, type MetricName } from "../../sim/metrics.ts";
import { BETTER } from "../figures.ts";
import type { Card } from "../reading.ts";

export interface SideEffect {
  readonly metric: MetricName;
  readonly from: number | null;
  readonly to: number | null;
}

const SHOWN = 3;
/** The least change worth telling, as a share of the figure. */
const NOTICEABLE = 0.02;
/** A figure near zero is judged against this many units of its last shown digit. */
const SMALLEST_SCALE = 100;
/** A plain loss comes before a change of character of up to this many times its size. */
const LOSS_WEIGHT = 3;

function weight({ metric, from, to }: SideEffect): number {
  if (from === null || to === null) return from === to ? 0 : 1;
  const { decimals, screenScale } = METRICS[metric];
  const scale = Math.max(Math.abs(from), (SMALLEST_SCALE * pow(10, -decimals)) / screenScale);
  const size = Math.abs(to - from) / scale;
  if (size < NOTICEABLE) return 0;
  return (BETTER[metric] ?? 0) * (to - from) < 0 ? LOSS_WEIGHT * size : size;
}

/** The metrics that change most from one card to another. */
export function sideEffects(before: Partial<Card>, after: Partial<Card>): SideEffect[] {
  return METRIC_NAMES.map((metric) => ({
    metric,
    from: before[metric]?.value ?? null,
    to: after[metric]?.value ?? null,
  }))
    .filter((effect) => weight(effect) > 0)
    .sort((a, b) => weight(b) - weight(a))
    .slice(0, SHOWN);
}
