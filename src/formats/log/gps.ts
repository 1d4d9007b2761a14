import type { Warn } from "../diagnostic.ts";
import { median } from "../median.ts";
import type { Fix } from "../track/geographic.ts";
import { toMetres } from "../track/geographic.ts";
import { resampled, type Samples } from "./clock.ts";
import type { PathPoint } from "./laps.ts";

export interface TimedFix extends Fix, PathPoint {}

/** Each new position once. A receiver gives 0, 0 until it has found itself. */
export function fixesOf(
  latitude: Samples,
  longitude: Samples,
  altitude: Samples | undefined,
  warn: Warn,
): TimedFix[] {
  const { t, values: north } = latitude;
  const east = resampled(longitude, t, false);
  const heights = altitude && resampled(altitude, t, false);
  const fixes: (Fix & { t: number })[] = [];
  let impossible = 0;
  for (let at = 0; at < t.length; at++) {
    const isRepeat = north[at] === north[at - 1] && east[at] === east[at - 1];
    if (isRepeat || Number.isNaN(east[at]) || (north[at] === 0 && east[at] === 0)) continue;
    if (Math.abs(north[at]) > 90 || Math.abs(east[at]) > 360) impossible++;
    else fixes.push({ t: t[at], latitude: north[at], longitude: east[at], height: heights?.[at] });
  }
  if (impossible > 0)
    warn(`${impossible} positions are not degrees of latitude and longitude, and are left out`);
  if (fixes.length < 3) return [];
  return toMetres(fixes).map(([x, y], at) => ({
    t: fixes[at].t,
    latitude: fixes[at].latitude,
    longitude: fixes[at].longitude,
    height: fixes[at].height,
    x,
    y,
  }));
}

export const samplesOf = (
  fixes: readonly TimedFix[],
  read: (fix: TimedFix, at: number) => number,
): Samples => ({
  t: Float64Array.from(fixes, ({ t }) => t),
  values: Float64Array.from(fixes, read),
});

/** Positions are too coarse to give a speed over less than this to each side, s. */
const SPEED_SPAN = 0.25;

export function speedsOf(fixes: readonly TimedFix[]): Samples {
  let [before, after] = [0, 0];
  return samplesOf(fixes, ({ t }) => {
    while (fixes[before + 1].t <= t - SPEED_SPAN) before++;
    while (after + 1 < fixes.length && fixes[after].t < t + SPEED_SPAN) after++;
    const [from, to] = [fixes[before], fixes[after]];
    return Math.hypot(to.x - from.x, to.y - from.y) / (to.t - from.t || Number.NaN);
  });
}

/** A logged speed against that of the positions, over the faster half of a drive, where their noise counts least. */
export function speedRatio(fixes: readonly TimedFix[], logged: Samples): number {
  const { t, values } = speedsOf(fixes);
  const usual = median(values);
  const ratios = resampled(logged, t, false).map((speed, at) =>
    values[at] >= usual ? Math.abs(speed) / values[at] : Number.NaN,
  );
  return median(ratios.filter(Number.isFinite));
}
