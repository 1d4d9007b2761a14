// How a car leaves the ground and meets it again.
import { flag, type ParamReader, quantity, share } from "./param.ts";

/** A `suspension` car has no `[ride]`, and always flies. */
export const needsRide = (car: ParamReader): string | undefined =>
  car.value("ride.enabled") === false ? "This car does not ride the ground." : undefined;

export const rideParams = {
  enabled: flag({
    label: "Ride the ground",
    default: false,
    help: "On, the car follows hills, meets walls and flies. Off, it drives as if all were flat.",
  }),
  max_slope: quantity({
    label: "Steepest slope",
    unit: "°",
    default: 60,
    slider: [15, 80],
    limits: [0, 90],
    inactive: needsRide,
    help: "Ground that is this much steeper than the car's tilt is a wall.",
  }),
  wall_bounce: share({
    label: "Wall bounce",
    default: 0,
    inactive: needsRide,
    help: "The share of its speed with which the car bounces off a wall.",
  }),
  slope_pull: quantity({
    label: "Slope pull",
    unit: "",
    default: 0,
    slider: [0, 1],
    limits: [0, 10],
    inactive: (car) =>
      car.value("tire.front.grip") === undefined ? needsRide(car) : "Tires feel all of it.",
    help: "The share of gravity along the ground that the car feels. Higher makes hills matter.",
  }),
};

const TURN_RATE = {
  unit: "°/s",
  default: 0,
  slider: [0, 360],
  limits: [0, 3600],
  inactive: needsRide,
} as const;

export const airParams = {
  gravity_scale: quantity({
    label: "Gravity in the air",
    unit: "×",
    default: 1,
    slider: [0.3, 4],
    limits: [0, 100],
    inactive: needsRide,
    help: "Multiplies gravity in the air. Higher makes jumps short and snappy.",
  }),
  pitch_rate: quantity({
    ...TURN_RATE,
    label: "Air pitch rate",
    help: "How fast full input pitches the car in the air; 0 leaves it to the physics.",
  }),
  roll_rate: quantity({
    ...TURN_RATE,
    label: "Air roll rate",
    help: "How fast full input rolls the car in the air; 0 leaves it to the physics.",
  }),
  yaw_rate: quantity({
    ...TURN_RATE,
    label: "Air yaw rate",
    help: "How fast full steer turns the car in the air; 0 leaves it to the physics.",
  }),
  level: quantity({
    label: "Levelling",
    unit: "",
    default: 0,
    slider: [0, 3],
    limits: [0, 100],
    inactive: needsRide,
    help: "How strongly the car turns its wheels toward where it will land. At 1 it takes about a second.",
  }),
  jump_speed: quantity({
    label: "Jump speed",
    unit: "m/s",
    default: 0,
    slider: [0, 12],
    limits: [0, 1000],
    inactive: needsRide,
    help: "The upward speed that the jump button gives.",
  }),
  stick: quantity({
    label: "Stick",
    unit: "m/s²",
    default: 0,
    slider: [0, 30],
    limits: [0, 1000],
    inactive: needsRide,
    help: "Presses the car down while its wheels touch. Higher holds it to crests, walls and loops.",
  }),
  self_right: quantity({
    label: "Self-right after",
    unit: "s",
    default: 0,
    slider: [0, 5],
    limits: [0, 3600],
    inactive: needsRide,
    help: "How long the car lies on its side or roof before it rights itself; 0 is never.",
  }),
};
