// A wheel's keys, under the names and in the units that each engine has for them.
import { flag, list, type NumberParam, quantity } from "../../param.ts";

const radius = quantity({
  label: "Wheel radius",
  unit: "m",
  default: 0.33,
  slider: [0.1, 1],
  limits: [0, 100],
  help: "Lengthens the wheel's ray, so the body rides higher. It does not gear the drive.",
});

const restLength = quantity({
  label: "Rest length",
  unit: "m",
  default: 0.25,
  slider: [0.02, 0.8],
  limits: [0, 100],
  help: "How far under its mount a wheel hangs in the air. Longer raises the body.",
});

const travel = quantity({
  label: "Travel",
  unit: "m",
  default: 0.25,
  slider: [0.02, 1],
  limits: [0, 1e4],
  help: "The spring stops stiffening past this. There is no bump stop, so the body then sinks.",
});

const stiffness = quantity({
  label: "Stiffness",
  unit: "1/s²",
  default: 35,
  slider: [5, 200],
  limits: [0, 1e6],
  log: true,
  help: "N/m for each kg of the whole car, so the mass never changes the sag or the bounce.",
});

const maxForce = quantity({
  label: "Spring force cap",
  unit: "N",
  default: 20000,
  slider: [500, 100_000],
  limits: [0, 1e12],
  log: true,
  help: "The most that a spring pushes with. It does not follow the mass, so a heavy car sinks.",
});

const damping = (label: string, value: number, way: string): NumberParam =>
  quantity({
    label,
    unit: "1/s",
    default: value,
    slider: [0, 15],
    limits: [0, 1e6],
    help: `N·s/m for each kg of the car as the spring ${way}. At √stiffness, the car no longer bounces.`,
  });

const compression = damping("Compression damping", 2, "shortens");
const relaxation = damping("Relaxation damping", 3, "lengthens");

const frictionSlip = quantity({
  label: "Friction slip",
  unit: "μ",
  default: 1.1,
  slider: [0.2, 12],
  limits: [0, 1e6],
  log: true,
  help: "Sideways grip: at 1 it corners at about 1 g. Forward grip is twice this, and there is no slip curve.",
});

const roles = (isFront: boolean) => ({
  use_as_traction: flag({
    label: "Driven",
    default: !isFront,
    help: "Each of these wheels pushes with the whole engine force.",
  }),
  use_as_steering: flag({
    label: "Steered",
    default: isFront,
    help: "These wheels turn with the steering.",
  }),
});

/** The properties of Godot's VehicleWheel3D. */
export const godotWheelParams = (isFront: boolean) => ({
  ...roles(isFront),
  wheel_roll_influence: quantity({
    label: "Roll influence",
    unit: "",
    default: 0.1,
    slider: [0, 1],
    limits: [-100, 100],
    help: "Higher makes side force roll the body more. Above 5 ÷ step_rate it also softens the tire.",
  }),
  wheel_radius: radius,
  wheel_rest_length: restLength,
  wheel_friction_slip: frictionSlip,
  suspension_travel: travel,
  suspension_stiffness: stiffness,
  suspension_max_force: maxForce,
  damping_compression: compression,
  damping_relaxation: relaxation,
});

/** What the `setWheel…` calls of Rapier's vehicle controller take. */
export const rapierWheelParams = (isFront: boolean) => ({
  ...roles(isFront),
  radius,
  suspension_rest_length: restLength,
  friction_slip: frictionSlip,
  side_friction_stiffness: quantity({
    label: "Side friction stiffness",
    unit: "",
    default: 1,
    slider: [0.1, 3],
    limits: [0, 1e3],
    help: "At 1 a wheel cancels a fifth of its sideways speed each step. Lower drifts, and much higher shakes.",
  }),
  max_suspension_travel: travel,
  suspension_stiffness: stiffness,
  max_suspension_force: maxForce,
  suspension_compression: compression,
  suspension_relaxation: relaxation,
});

/** What only one wheel's own table can say, in the engine's axes. */
export const wheelAxisParams = {
  direction: list({
    label: "Direction",
    default: [0, -1, 0],
    length: [3, 3],
    limits: [-1e6, 1e6],
    help: "The way that this wheel's spring and ray point.",
  }),
  axle: list({
    label: "Axle",
    default: [1, 0, 0],
    length: [3, 3],
    limits: [-1e6, 1e6],
    help: "The wheel's own x axis. A wheel that is turned round pushes the other way.",
  }),
};
