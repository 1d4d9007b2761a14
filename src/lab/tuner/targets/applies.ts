import { courseOf } from "../../../drivers/course-of.ts";
import { simulatesWheels } from "../../../schema/description.ts";
import { METRIC_NAMES, type MetricName, targetProblem } from "../../../schema/metrics.ts";
import type { CarSpec } from "../../../schema/models/index.ts";
import { describeCar } from "../../../schema/spec.ts";
import type { TrackSpec } from "../../../tracks/track.ts";
import type { Targets } from "./objective.ts";

const NEED_SPRINGS: readonly MetricName[] = ["roll_gradient", "ride_frequency", "ride_damping"];
const NEED_FLIGHT: readonly MetricName[] = [
  "jump_air_time",
  "jump_distance",
  "landing_pitch",
  "landing_settle",
];
const NEED_WHEELS: readonly MetricName[] = ["understeer", "rollover_margin"];

export const namesOf = (targets: Targets): MetricName[] =>
  METRIC_NAMES.filter((name) => targets[name] !== undefined);

/**
 * Why no values could give this car the metric, or undefined if some might. A car that is merely too slow
 * for `zero_to_100` can be tuned until it has one.
 */
export function whyNever(name: MetricName, spec: CarSpec, track?: TrackSpec): string | undefined {
  const description = describeCar(spec);
  const { sprung, rides } = description;
  if (NEED_SPRINGS.includes(name) && !sprung) return `the ${spec.model} model has no springs`;
  if (NEED_WHEELS.includes(name) && !simulatesWheels(description)) {
    return `the ${spec.model} model does not simulate wheels`;
  }
  const needsRide = NEED_FLIGHT.includes(name) || (name === "steepest_climb" && spec.model !== "tire");
  if (needsRide && !rides) return "it does not ride the ground; set ride.enabled = true";
  if (name !== "lap_time") return undefined;
  return track ? (courseOf(track) ? undefined : "the track has no road or waypoints") : "it needs a track";
}

/** Throws, with words for the user, for a target that this car could never meet, whatever its values. */
export function checkTargets(targets: Targets, spec: CarSpec, track?: TrackSpec): void {
  checkApplies(namesOf(targets), spec, track);
  for (const name of namesOf(targets)) {
    const problem = targetProblem(name, targets[name] ?? 0);
    if (problem) throw new Error(`${spec.name}: ${problem}`);
  }
}

/** Throws, with words for the user, for a metric that the car can never have. */
export function checkApplies(names: readonly MetricName[], spec: CarSpec, track?: TrackSpec): void {
  for (const name of names) {
    const why = whyNever(name, spec, track);
    if (why) throw new Error(`${name} does not apply to ${spec.name}: ${why}`);
  }
}
