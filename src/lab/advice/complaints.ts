import { exp } from "../../core/math/functions.ts";
import type { CarDescription } from "../../schema/description.ts";
import { rounded } from "../../schema/digits.ts";
import type { CarSpec } from "../../schema/models/index.ts";
import { formatMetric } from "../format.ts";
import type { LabMetricName } from "../metrics.ts";
import type { Card } from "../reading.ts";

export type Evidence = Partial<Card<LabMetricName>>;

export interface ComplaintInfo {
  readonly label: string;
  /** The metric that measures the complaint, and the way that it gets better. */
  readonly metric: LabMetricName;
  readonly better: 1 | -1;
  /** Other metrics that bear on it. */
  readonly evidence: readonly LabMetricName[];
  /** A suggestion goes further than one notch while the metric is short of this. */
  readonly cured?: number;
  /** Past this, more is no better. */
  readonly enough?: number;
  /** Past this, more is worse. */
  readonly ideal?: number;
  readonly aboutJumps?: boolean;
  /** Why a car that has the metric still cannot have the complaint. */
  refusal?(value: number, car: CarDescription): string | undefined;
  /** A cure for a like complaint that the metric does not measure. */
  tip?(spec: CarSpec): string | undefined;
  /** What the readings say. It is asked only when the complaint's own metric has a value. */
  explain(value: number, evidence: Evidence, car: CarDescription): string;
}

/** A sentence about a metric, or nothing if the car lacks that metric. */
function about(
  evidence: Evidence,
  name: LabMetricName,
  say: (shown: string, value: number) => string,
): string {
  const value = evidence[name]?.value ?? null;
  return value === null ? "" : ` ${say(formatMetric(name, value), value)}`;
}

const balance = (evidence: Evidence): string =>
  about(evidence, "understeer", (shown, value) => {
    if (Math.abs(value) < 0.1) return "Its axles are evenly matched in gentle turns.";
    return `Its ${value > 0 ? "front" : "rear"} tires slip more even in gentle turns (understeer ${shown}).`;
  });

/** A lag of about one frame, which nobody can feel, s. */
const UNFELT_LAG = 0.02;

const holdingTip = (spec: CarSpec): string | undefined =>
  "drift" in spec && spec.drift.hold_angle === 0
    ? "If it is the drift that is hard to hold, raise Hold angle above 0: the drift then rests at that angle."
    : undefined;

function explainRollover(
  margin: number,
  evidence: Evidence,
  { cgHeight, trackWidth, rollLever }: CarDescription,
): string {
  const lever =
    rollLever === undefined ? "" : `, but side force acts ${rounded(Math.abs(rollLever), 2)} m from it`;
  const build = `Its centre of mass is ${rounded(cgHeight, 3)} m high on a ${rounded(trackWidth, 3)} m track${lever}, so it would tip at ${(trackWidth / 2 / Math.max(Math.abs(rollLever ?? cgHeight), 0.001)).toFixed(2)} g, and sooner as it leans.`;
  if (margin > 0) {
    return `It stays down: in a hard swerve the inner wheels keep ${formatMetric("rollover_margin", margin)} of their load. ${build}`;
  }
  const lift = about(
    evidence,
    "grip_at_lift",
    (shown) => `The inner wheels lift with ${shown} of the tires' grip in use.`,
  );
  return `It tips before it slides.${lift} ${build}`;
}

export const COMPLAINTS = {
  floaty: {
    label: "Floaty",
    metric: "turn_lag",
    better: -1,
    evidence: ["step_response", "drift_recovery", "roll_gradient", "ride_frequency"],
    refusal: (lag) => (lag < UNFELT_LAG ? "It turns the moment you steer, so it does not float." : undefined),
    tip: holdingTip,
    explain: (lag, evidence, { sprung }) =>
      `When you change direction, its ${sprung ? "body" : "path"} trails your hand by ${formatMetric("turn_lag", lag)}.` +
      about(evidence, "roll_gradient", (shown) => `It leans ${shown}, which takes time to reverse.`),
  },
  twitchy: {
    label: "Twitchy",
    metric: "tap_swing",
    better: -1,
    evidence: ["step_response", "step_overshoot", "understeer"],
    explain: (swing, evidence) =>
      `At speed, one tap of a key turns it by ${formatMetric("tap_swing", swing)}.` +
      about(evidence, "step_response", (shown) => `The nose answers the steering in ${shown}.`),
  },
  pushes_wide: {
    label: "Pushes wide",
    metric: "corner_radius",
    better: -1,
    evidence: ["lateral_g", "understeer", "turn_radius"],
    explain: (radius, evidence) =>
      `At speed it cannot hold a bend of under ${formatMetric("corner_radius", radius)} radius, however you steer.${balance(evidence)}`,
  },
  spins_out: {
    label: "Spins out",
    metric: "tail_slide",
    better: -1,
    refusal: (slide) =>
      slide < 0.1 ? "Its tail never steps out by itself, so it cannot spin out." : undefined,
    tip: holdingTip,
    evidence: ["drift_angle", "drift_recovery", "understeer", "step_overshoot"],
    explain: (slide, evidence) =>
      `Thrown left and right on the throttle, its tail slides by ${formatMetric("tail_slide", slide)} on average.${balance(evidence)}`,
  },
  rolls_over: {
    label: "Rolls over",
    metric: "rollover_margin",
    better: 1,
    cured: 0.1,
    evidence: ["grip_at_lift", "lateral_g", "roll_gradient"],
    refusal: (_, { sprung }) =>
      sprung ? undefined : "This model stays flat on the ground, so it cannot roll over.",
    explain: explainRollover,
  },
  bouncy: {
    label: "Bouncy",
    metric: "ride_damping",
    better: 1,
    cured: 0.3,
    enough: 1,
    evidence: ["ride_frequency"],
    explain: (ratio, evidence) =>
      (ratio < 1
        ? `After a bump, each swing of the body is ${Math.round(100 * exp((-Math.PI * ratio) / Math.sqrt(1 - ratio * ratio)))}% of the one before.`
        : "After a bump, the body returns without swinging past.") +
      about(evidence, "ride_frequency", (shown) => `Its springs ride at ${shown}.`),
  },
  sluggish: {
    label: "Sluggish",
    metric: "standing_start",
    better: -1,
    evidence: ["zero_to_100", "top_speed"],
    explain: (time, evidence) =>
      `A standing start takes it ${formatMetric("standing_start", time)}.` +
      about(evidence, "top_speed", (shown) => `It tops out at ${shown}.`),
  },
  noses_over: {
    label: "Noses over in jumps",
    metric: "landing_pitch",
    better: -1,
    cured: 3,
    ideal: 0,
    aboutJumps: true,
    evidence: ["jump_air_time", "jump_distance", "landing_settle"],
    refusal: (pitch) =>
      pitch < 1 ? `It lands ${pitch > -1 ? "level" : "tail first"}, so it does not nose over.` : undefined,
    explain: (pitch, evidence, { sprung }) =>
      `It lands nose first, at ${formatMetric("landing_pitch", pitch)}.` +
      (sprung
        ? " The rear springs still push after the front wheels leave the lip, which turns it forward."
        : "") +
      about(evidence, "jump_air_time", (shown) => `It turns for all of its ${shown} in the air.`),
  },
  bounces_on_landing: {
    label: "Bounces on landing",
    metric: "landing_settle",
    better: -1,
    cured: 0.8,
    aboutJumps: true,
    evidence: ["ride_damping", "ride_frequency", "landing_pitch"],
    refusal: (_, { sprung }) =>
      sprung ? undefined : "This model has no springs, so it lands without a bounce.",
    explain: (time, evidence) =>
      `After a jump, its body moves on its springs for ${formatMetric("landing_settle", time)}.` +
      about(evidence, "ride_damping", (shown) => `Their damping ratio is ${shown}, where 1 does not swing.`),
  },
} as const satisfies Record<string, ComplaintInfo>;

export type Complaint = keyof typeof COMPLAINTS;

export const COMPLAINT_NAMES = Object.keys(COMPLAINTS) as readonly Complaint[];
