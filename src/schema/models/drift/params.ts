import { needsRide, rideParams } from "../../air.ts";
import { drawnChassisParams } from "../../chassis.ts";
import { commonParams, type SpecOf, stepRate } from "../../common.ts";
import { type ParamReader, points, quantity, type Row } from "../../param.ts";

const holds = (car: ParamReader): boolean => car.number("drift.hold_angle") > 0;
const needsHold = (car: ParamReader): string | undefined =>
  holds(car) ? undefined : "It acts only with a hold angle above 0.";
const needsNoTiers = (car: ParamReader): string | undefined =>
  (car.value("drift.boost_tiers") as readonly Row[]).length > 0
    ? "The boost tiers take its place."
    : undefined;
const needsBoost = (car: ParamReader): string | undefined =>
  needsNoTiers(car) ?? (car.number("drift.boost_speed") > 0 ? undefined : "This car has no boost.");

export const driftParams = {
  step_rate: stepRate(60),
  drift: {
    max_speed: quantity({
      label: "Top speed",
      unit: "m/s",
      default: 25,
      slider: [5, 60],
      limits: [0.001, 1e6],
      help: "The speed that full throttle settles at, before any boost.",
    }),
    acceleration: quantity({
      label: "Acceleration",
      unit: "m/s²",
      default: 16,
      slider: [2, 100],
      limits: [0, 1e6],
      log: true,
      help: "The pull from rest, which fades toward top speed. Higher also coasts down sooner.",
    }),
    braking: quantity({
      label: "Braking",
      unit: "m/s²",
      default: 20,
      slider: [1, 80],
      limits: [0, 1e6],
      help: "Speed lost each second at full brake.",
    }),
    turn_rate: quantity({
      label: "Turn rate",
      unit: "°/s",
      default: 90,
      slider: [20, 360],
      limits: [0, 1e6],
      help: "How fast the nose turns at full steer. Above the catch-up rate, the car slides.",
    }),
    grip_catch_up: quantity({
      label: "Grip catch-up",
      unit: "°/s",
      default: 180,
      slider: [20, 500],
      limits: [0, 1e6],
      help: "How fast the path follows the nose when not drifting. Higher feels planted; lower, floaty.",
    }),
    drift_catch_up: quantity({
      label: "Drift catch-up",
      unit: "°/s",
      default: 60,
      slider: [5, 250],
      limits: [0, 1e6],
      help: "How fast the path follows the nose in a drift. Higher drifts tighter, at a smaller angle.",
      inactive: (car) =>
        holds(car) ? "With a hold angle, the wide and tight turn rates steer a drift." : undefined,
    }),
    max_drift_angle: quantity({
      label: "Largest drift angle",
      unit: "°",
      default: 60,
      slider: [5, 120],
      limits: [0, 180],
      help: "The largest angle between the nose and the direction of travel.",
    }),
    drift_scrub: quantity({
      label: "Drift scrub",
      unit: "1/s",
      default: 0.1,
      slider: [0, 1],
      limits: [0, 1e6],
      help: "The share of speed lost each second in a drift. Higher makes drifting cost more.",
    }),
    boost_speed: quantity({
      label: "Boost",
      unit: "m/s",
      default: 5,
      slider: [0, 20],
      limits: [0, 1e6],
      inactive: needsNoTiers,
      help: "Speed added when a fully charged drift ends.",
    }),
    boost_charge_time: quantity({
      label: "Boost charge time",
      unit: "s",
      default: 1.4,
      slider: [0.2, 4],
      limits: [0, 1e6],
      inactive: needsBoost,
      help: "How long a drift must last to earn the whole boost.",
    }),
    boost_time: quantity({
      label: "Boost time",
      unit: "s",
      default: 1,
      slider: [0.1, 4],
      limits: [0, 1e6],
      inactive: needsBoost,
      help: "How long the boost takes to fade. Longer is worth more.",
    }),
    boost_tiers: points({
      label: "Boost tiers",
      default: [],
      length: [0, 8],
      limits: [0, 1e6],
      axes: ["seconds of drift", "m/s", "seconds of boost"],
      units: ["s", "m/s", "s"],
      help: "Each is [seconds of drift, m/s, seconds of boost]. A drift earns the highest tier that it reaches.",
    }),
    hop_speed: quantity({
      label: "Hop",
      unit: "m/s",
      default: 0,
      slider: [0, 5],
      limits: [0, 1000],
      inactive: needsRide,
      help: "The car hops at this speed as the drift button goes down.",
    }),
    hold_angle: quantity({
      label: "Hold angle",
      unit: "°",
      default: 0,
      slider: [0, 60],
      limits: [0, 180],
      help: "Above 0, a drift locks to one side and rests at this angle, so keys can hold it.",
    }),
    wide_turn_rate: quantity({
      label: "Wide turn rate",
      unit: "°/s",
      default: 20,
      slider: [0, 120],
      limits: [-1e6, 1e6],
      inactive: needsHold,
      help: "How fast a held drift turns while steering out of it.",
    }),
    tight_turn_rate: quantity({
      label: "Tight turn rate",
      unit: "°/s",
      default: 100,
      slider: [20, 240],
      limits: [0, 1e6],
      inactive: needsHold,
      help: "How fast a held drift turns while steering into it.",
    }),
  },
  chassis: drawnChassisParams,
  ride: rideParams,
  ...commonParams,
};

export type DriftSpec = SpecOf<"drift", typeof driftParams>;
