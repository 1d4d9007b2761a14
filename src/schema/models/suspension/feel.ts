import { square } from "../../../core/math/functions.ts";
import type { ParamReader } from "../../param.ts";
import { bothAxlesFeel, gripFeel, ownRearKeys, rearKeys, tidy } from "../../wheeled/feel.ts";
import type { FeelSlider } from "../model.ts";
import { suspensionParams } from "./params.ts";

const frontKey = (name: string): string => `suspension.front.${name}`;
/** Of the rear axle and any further ones. */
const rearSumOf = (car: ParamReader, name: string): number =>
  rearKeys(car, "suspension", name).reduce((sum, key) => sum + car.number(key), 0);
const sumOf = (car: ParamReader, name: string): number => car.number(frontKey(name)) + rearSumOf(car, name);
const frontShareOf = (car: ParamReader, name: string): number =>
  sumOf(car, name) > 0 ? car.number(frontKey(name)) / sumOf(car, name) : 0.5;

/** Values with this sum. The axles behind the front keep their ratios. */
function split(car: ParamReader, name: string, sum: number, frontShare: number): Record<string, number> {
  const [rearSum, count] = [rearSumOf(car, name), rearKeys(car, "suspension", name).length];
  const rear = ownRearKeys(car, "suspension", name).map((key) => {
    const share = rearSum > 0 ? car.number(key) / rearSum : 1 / count;
    return [key, tidy(sum * (1 - frontShare) * share)];
  });
  return { [frontKey(name)]: tidy(sum * frontShare), ...Object.fromEntries(rear) };
}

const resize = (car: ParamReader, name: string, sum: number): Record<string, number> =>
  split(car, name, sum, frontShareOf(car, name));

/** One side of the car: half its mass, on a spring of each axle. */
const sideMass = (car: ParamReader): number => car.number("chassis.mass") / 2;
const criticalDamping = (car: ParamReader): number => 2 * Math.sqrt(sumOf(car, "stiffness") * sideMass(car));
const rideFrequency = (car: ParamReader): number =>
  Math.sqrt(sumOf(car, "stiffness") / sideMass(car)) / (2 * Math.PI);

export const suspensionFeel: Record<string, FeelSlider> = {
  ride_frequency: {
    kind: "quantity",
    label: "Ride frequency",
    unit: "Hz",
    slider: [0.8, 4],
    limits: [0.05, 50],
    help: "How fast the body bounces: 1 is a soft saloon, 3 a racing car. The damping ratio stays.",
    read: rideFrequency,
    write(car, value) {
      const change = value / rideFrequency(car);
      return {
        ...resize(car, "stiffness", sumOf(car, "stiffness") * square(change)),
        ...resize(car, "damping", sumOf(car, "damping") * change),
      };
    },
  },
  damping_ratio: {
    kind: "quantity",
    label: "Damping ratio",
    unit: "",
    slider: [0.05, 1.2],
    limits: [0, 20],
    help: "0.2 floats and bounces; 0.7 settles at once.",
    read: (car) => sumOf(car, "damping") / criticalDamping(car),
    write: (car, value) => resize(car, "damping", value * criticalDamping(car)),
  },
  anti_roll: {
    kind: "quantity",
    label: "Anti-roll",
    unit: "N·m/rad",
    slider: [0, 200000],
    limits: [0, 1e12],
    help: "All anti-roll bars together. Stiffer leans less in a turn.",
    read: (car) => sumOf(car, "anti_roll"),
    write: (car, value) => resize(car, "anti_roll", value),
  },
  roll_balance: {
    kind: "quantity",
    label: "Roll balance",
    unit: "",
    slider: [0, 1],
    limits: [0, 1],
    help: "The front anti-roll bar's share. With load sensitivity, higher pushes wide and lower swings the tail.",
    inactive: (car) => (sumOf(car, "anti_roll") > 0 ? undefined : "This car has no anti-roll bars."),
    read: (car) => frontShareOf(car, "anti_roll"),
    write: (car, value) => split(car, "anti_roll", sumOf(car, "anti_roll"), value),
  },
  travel: bothAxlesFeel("suspension", "travel", suspensionParams.suspension.front.travel),
  ...gripFeel,
};
