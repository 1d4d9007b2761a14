import type { Target } from "../schema/common.ts";
import { rounded } from "../schema/digits.ts";
import { LAB_METRICS, type LabMetricName } from "./metrics.ts";

/** A speed in m/s, for a note. */
export const kmh = (speed: number): string =>
  `${speed * 3.6 < 10 ? rounded(speed * 3.6, 2) : Math.round(speed * 3.6)} km/h`;

/** A figure in its screen unit, without the unit. */
export function formatNumber(name: LabMetricName, value: number | null): string {
  if (value === null) return "–";
  const { screenScale, decimals } = LAB_METRICS[name];
  const digits = Math.abs(value * screenScale).toFixed(decimals);
  return value < 0 && Number(digits) > 0 ? `−${digits}` : digits;
}

/** What follows a figure's number: a space and its screen unit, but for degrees and ratios. */
function unitSuffix(name: LabMetricName): string {
  const { screenUnit } = LAB_METRICS[name];
  if (screenUnit === "ratio") return "";
  return screenUnit === "°" || screenUnit === "%" ? screenUnit : ` ${screenUnit}`;
}

export const formatMetric = (name: LabMetricName, value: number | null): string =>
  formatNumber(name, value) + (value === null ? "" : unitSuffix(name));

/** A signed change in the screen unit, or undefined when it is too small to show or one side has no value. */
export function formatChange(
  name: LabMetricName,
  from: number | null,
  to: number | null,
): string | undefined {
  if (from === null || to === null) return undefined;
  const size = formatNumber(name, Math.abs(to - from));
  return Number(size) === 0 ? undefined : (to > from ? "+" : "−") + size;
}

export const formatTarget = (name: LabMetricName, target: Target): string =>
  typeof target === "number"
    ? formatMetric(name, target)
    : `${formatNumber(name, target[0])} to ${formatMetric(name, target[1])}`;

/** Such as "a, b and c". */
export const listed = (names: readonly string[], word: "and" | "or" = "and"): string =>
  new Intl.ListFormat("en-GB", { type: word === "and" ? "conjunction" : "disjunction" }).format(names);
