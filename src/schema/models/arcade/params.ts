import { rideParams } from "../../air.ts";
import { commonParams, type SpecOf, stepRate } from "../../common.ts";
import { flag, points, quantity, type Range } from "../../param.ts";

const ANY_AMOUNT: Range = [0, 1e12];

export const arcadeParams = {
  step_rate: {
    ...stepRate(30),
    help: "Physics steps a second; Carvatar takes 30. Both frictions act once a step, so the rate changes the handling.",
  },
  carparams: {
    max_forward_speed: quantity({
      label: "Top speed",
      unit: "m/s",
      default: 24,
      slider: [2, 60],
      limits: [0, 1e6],
      help: "The speed that full throttle drives toward.",
    }),
    max_backward_speed: quantity({
      label: "Reverse speed",
      unit: "m/s",
      default: -8,
      slider: [-30, 0],
      limits: [-1e6, 0],
      help: "The top speed in reverse, as a negative number.",
    }),
    max_drive_force: quantity({
      label: "Drive force",
      unit: "N",
      default: 2400,
      slider: [1, 10000],
      limits: ANY_AMOUNT,
      log: true,
      help: "The engine's force, before traction multiplies it. Higher starts and stops harder.",
    }),
    max_lateral_impulse: quantity({
      label: "Lateral impulse cap",
      unit: "N·s",
      default: 900,
      slider: [0.01, 10000],
      limits: ANY_AMOUNT,
      log: true,
      help: "The most sideways momentum that drift friction can act on in a step. Lower lets fast turns slide.",
    }),
    angular_damping: quantity({
      label: "Angular damping",
      unit: "1/s",
      default: 1,
      slider: [0, 10],
      limits: ANY_AMOUNT,
      help: "Box2D's drag on spin. Higher turns slower and stops turning sooner, at any step rate.",
    }),
    angular_friction: quantity({
      label: "Angular friction",
      unit: "",
      default: 0.15,
      slider: [0.005, 1],
      limits: ANY_AMOUNT,
      log: true,
      help: "The share of spin removed each step. Higher turns slower and feels tighter.",
    }),
    body_density: quantity({
      label: "Density",
      unit: "kg/m²",
      default: 40,
      slider: [0.01, 500],
      limits: [1e-9, 1e9],
      log: true,
      help: "Mass per area of the outline. Higher makes every force and torque do less.",
    }),
    traction: quantity({
      label: "Traction",
      unit: "×",
      default: 1,
      slider: [0.01, 2],
      limits: ANY_AMOUNT,
      log: true,
      help: "Multiplies both the drive force and the drag.",
    }),
    steer_torque: quantity({
      label: "Steer torque",
      unit: "N·m",
      default: 2200,
      slider: [0.001, 10000],
      limits: [-1e12, 1e12],
      log: true,
      help: "Turns the body at full steer. Higher turns faster.",
    }),
    steer_torque_offset: quantity({
      label: "Steer torque offset",
      unit: "N·m",
      default: 400,
      slider: [0.001, 10000],
      limits: [-1e12, 1e12],
      log: true,
      help: "Added to the steer torque. Speed steering does not reduce this part.",
    }),
    drift_friction: quantity({
      label: "Drift friction",
      unit: "",
      default: 0.2,
      slider: [0, 1],
      limits: ANY_AMOUNT,
      help: "The share of sideways speed removed each step. 1 is on rails; lower slides further.",
    }),
    drag_modifier: quantity({
      label: "Drag",
      unit: "N·s/m",
      default: 20,
      slider: [0.001, 100],
      limits: ANY_AMOUNT,
      log: true,
      help: "The drag is 2 × this × traction × speed. Higher fades the acceleration sooner.",
    }),
    steer_allow_speed: quantity({
      label: "Speed to steer",
      unit: "m/s",
      default: 0.5,
      slider: [0, 5],
      limits: ANY_AMOUNT,
      help: "With steer_needs_speed, the car cannot steer below this. Carvatar ignores it.",
      inactive: (car) =>
        car.value("extras.steer_needs_speed") ? undefined : "It acts only with “Steering needs speed” on.",
    }),
  },
  carbody: {
    body_vertices: points({
      label: "Outline",
      default: [
        [0.8, -1.7],
        [0.85, 0.9],
        [0.55, 1.8],
        [-0.55, 1.8],
        [-0.85, 0.9],
        [-0.8, -1.7],
      ],
      axes: ["right", "forward"],
      length: [3, 8],
      limits: [-1000, 1000],
      help: "The body is the convex hull of these points, in metres. It sets the mass and the inertia.",
    }),
  },
  extras: {
    smooth_drive: flag({
      label: "Smooth drive",
      default: false,
      help: "The drive never overshoots its goal speed, and the car coasts with no pedal. Carvatar ignores this.",
    }),
    steer_needs_speed: flag({
      label: "Steering needs speed",
      default: false,
      help: "A slow car cannot steer, so it cannot spin on the spot. Carvatar ignores this.",
    }),
    speed_steering: flag({
      label: "Speed steering",
      default: false,
      help: "The steer torque grows with speed, reaching full at top speed. Carvatar ignores this.",
    }),
    handbrake_grip_scale: quantity({
      label: "Handbrake grip",
      unit: "×",
      default: 1,
      slider: [0, 1],
      limits: [0, 1000],
      help: "Multiplies drift friction while the handbrake is on. Lower slides more. Carvatar ignores this.",
    }),
  },
  ride: rideParams,
  ...commonParams,
};

export type ArcadeSpec = SpecOf<"arcade", typeof arcadeParams>;
