// Vectors here are the engine's: y is up, and they start at the body's origin.
import { commonParams, type SpecOf, stepRate } from "../../common.ts";
import { type ChoiceParam, choice, list, type NumberParam, points, quantity } from "../../param.ts";
import { godotWheelParams, rapierWheelParams } from "./wheel-params.ts";

export const MOST_WHEELS = 64;
const FAR = [-1e3, 1e3] as const;

const scriptParams = {
  engine: choice({
    label: "Engine",
    options: ["godot", "rapier"],
    default: "godot",
    help: "Which vehicle to simulate: Godot's VehicleBody3D, or Rapier's vehicle controller. Each has keys of its own.",
  }),
  engine_force: quantity({
    label: "Engine force",
    unit: "N",
    default: 2500,
    slider: [10, 10_000],
    limits: [0, 1e9],
    log: true,
    help: "What your script sets at full throttle. Each driven wheel gets all of it, and cannot brake while it does.",
  }),
  brake: quantity({
    label: "Brake",
    unit: "N·s",
    default: 40,
    slider: [0.2, 300],
    limits: [0, 1e9],
    log: true,
    help: "What your script sets at full brake. It is an impulse for each wheel and step, so the force is this times the step rate.",
  }),
  handbrake: quantity({
    label: "Handbrake",
    unit: "N·s",
    default: { formula: "raycast.brake", derive: (car) => car.number("raycast.brake") },
    slider: [0.2, 300],
    limits: [0, 1e9],
    log: true,
    help: "The brake that your script gives the rear wheels for the handbrake.",
  }),
  steer_angle: quantity({
    label: "Steer angle",
    unit: "°",
    default: 25,
    slider: [5, 60],
    limits: [0, 90],
    help: "What your script sets at full steering, at any speed. The engine takes it in radians.",
  }),
  forward: choice({
    label: "Nose",
    options: ["-z", "+z"],
    default: "-z",
    help: "Which way the body faces in the engine's axes.",
  }),
  mass: quantity({
    label: "Mass",
    unit: "kg",
    default: 1200,
    slider: [20, 5000],
    limits: [0.001, 1e7],
    log: true,
    help: "Springs and tires scale with the mass. The engine, the brake and the springs' limit do not.",
  }),
  gravity_scale: quantity({
    label: "Gravity scale",
    unit: "×",
    default: 1,
    slider: [0.5, 4],
    limits: [0, 1000],
    help: "Higher shortens jumps, and gives more grip and more sag.",
  }),
  friction: quantity({
    label: "Bodywork friction",
    unit: "μ",
    default: 0.5,
    slider: [0, 1],
    limits: [0, 100],
    help: "The body's friction. The wheels do not use it.",
  }),
};

const centerOn = (axis: string, value: number, help: string): NumberParam =>
  quantity({
    label: `Centre of mass ${axis}`,
    unit: "m",
    default: value,
    slider: [-1, 1],
    limits: FAR,
    help,
  });

const inertiaAbout = (axis: string, motion: string): NumberParam =>
  quantity({
    label: `Inertia ${axis}`,
    unit: "kg·m²",
    default: 0,
    slider: [0, 6000],
    limits: [0, 1e12],
    help: `Resistance to ${motion}. At 0 it comes from the shape and the mass.`,
  });

const layoutParams = {
  wheel_positions: points({
    label: "Wheel positions",
    default: [
      [-0.78, 0, -1.3],
      [0.78, 0, -1.3],
      [-0.78, 0, 1.3],
      [0.78, 0, 1.3],
    ],
    length: [2, MOST_WHEELS],
    limits: FAR,
    axes: ["x", "y", "z"],
    help: "Each wheel's mount. Those ahead of the middle take [raycast.front], and the others [raycast.rear].",
  }),
  center_of_mass: {
    x: centerOn("x", 0, "The centre of mass's sideways position."),
    y: centerOn("y", 0, "The centre of mass's height. Lower rolls and dives less."),
    z: centerOn(
      "z",
      0,
      "The centre of mass's lengthwise position. Forward pushes wide; back swings the tail.",
    ),
  },
  inertia: {
    x: inertiaAbout("x", "pitch"),
    y: inertiaAbout("y", "yaw"),
    z: inertiaAbout("z", "roll"),
  },
  shape: {
    size: list({
      label: "Shape size",
      default: [1.7, 1, 4],
      length: [3, 3],
      limits: [0.001, 1e3],
      help: "The box around the body's collision shapes, as x, y and z in metres.",
    }),
    position: list({
      label: "Shape position",
      default: [0, 0.25, 0],
      length: [3, 3],
      limits: FAR,
      help: "The middle of the body's box.",
    }),
    mass_distribution: list({
      label: "Mass distribution",
      default: [],
      length: [0, 9],
      limits: [-1e6, 1e6],
      help: "For collision shapes that are not a box: their centre x, y, z, then their inertia about it for each kg, as xx, yy, zz, xy, xz, yz.",
    }),
  },
};

const DAMPING = { unit: "1/s", slider: [0, 2], limits: [0, 1e4] } as const;
const GRAVITY = { label: "Gravity", unit: "m/s²", slider: [1, 40], limits: [0, 1e4] } as const;

const linearDamping = quantity({
  ...DAMPING,
  label: "Linear damping",
  default: 0,
  help: "The share of speed lost each second. It is the only drag, so it sets the top speed.",
});

const angularDamping = quantity({
  ...DAMPING,
  label: "Angular damping",
  default: 0,
  help: "The share of spin lost each second. Higher calms a slide and a flight.",
});

const dampMode = (label: string): ChoiceParam<"combine" | "replace"> =>
  choice({
    label,
    options: ["combine", "replace"],
    default: "combine",
    help: "Whether the body's damping adds to the project's, or stands in its place.",
  });

export const godotParams = {
  ...scriptParams,
  linear_damp: linearDamping,
  linear_damp_mode: dampMode("Linear damping mode"),
  angular_damp: angularDamping,
  angular_damp_mode: dampMode("Angular damping mode"),
  ...layoutParams,
  front: godotWheelParams(true),
  rear: godotWheelParams(false),
  project: {
    default_gravity: quantity({ ...GRAVITY, default: 9.8, help: "The project's physics/3d setting." }),
    default_linear_damp: quantity({
      ...DAMPING,
      label: "Default linear damping",
      default: 0.1,
      help: "The project's physics/3d setting, which slows every body.",
    }),
    default_angular_damp: quantity({
      ...DAMPING,
      label: "Default angular damping",
      default: 0.1,
      help: "The project's physics/3d setting, which slows every body's spin.",
    }),
  },
};

export const rapierParams = {
  ...scriptParams,
  linear_damping: linearDamping,
  angular_damping: angularDamping,
  ...layoutParams,
  front: rapierWheelParams(true),
  rear: rapierWheelParams(false),
  world: { gravity: quantity({ ...GRAVITY, default: 9.81, help: "The size of the world's gravity." }) },
};

export const raycastParams = <Table>(raycast: Table) => ({
  step_rate: stepRate(60),
  raycast,
  ...commonParams,
});

/** It also has a table `wheel_N` for each wheel with values of its own, counted from 1. */
export type RaycastSpec = SpecOf<
  "raycast",
  ReturnType<typeof raycastParams<typeof godotParams | typeof rapierParams>>
>;

export type Engine = RaycastSpec["raycast"]["engine"];
