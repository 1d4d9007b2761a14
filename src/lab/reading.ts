import type { MetricName } from "../sim/metrics.ts";

/** One measured figure, in the metric's file unit. */
export interface Reading {
  /** `null` when the metric does not apply to this car; the note then says why. */
  readonly value: number | null;
  /** How the manoeuvre was scaled to the car, or what happened in it. A sentence. */
  readonly note?: string;
}

/** Readings by name. Plain data, so it crosses to and from workers. */
export type Card<Name extends string = MetricName> = Readonly<Record<Name, Reading>>;

export const notApplicable = (why: string): Reading => ({ value: null, note: why });
