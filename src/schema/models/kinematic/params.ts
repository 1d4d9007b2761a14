import { rideParams } from "../../air.ts";
import { drawnChassisParams } from "../../chassis.ts";
import { commonParams, type SpecOf, stepRate } from "../../common.ts";
import { quantity, share } from "../../param.ts";

export const kinematicParams = {
  step_rate: stepRate(60),
  kinematic: {
    max_speed: quantity({
      label: "Top speed",
      unit: "m/s",
      default: 30,
      slider: [2, 80],
      limits: [0, 1e6],
      help: "The top speed, in any direction.",
    }),
    min_speed: quantity({
      label: "Lowest speed",
      unit: "m/s",
      default: -8,
      slider: [-30, 0],
      limits: [-1e6, 1e6],
      help: "Where the brake stops slowing the car. Below 0 allows reverse.",
    }),
    acceleration: quantity({
      label: "Acceleration",
      unit: "m/s²",
      default: 12,
      slider: [1, 50],
      limits: [0, 1e6],
      help: "Speed gained each second at full throttle.",
    }),
    deceleration: quantity({
      label: "Deceleration",
      unit: "m/s²",
      default: 4,
      slider: [0, 30],
      limits: [0, 1e6],
      help: "Speed lost each second with no pedal. Higher stops sooner by itself.",
    }),
    braking: quantity({
      label: "Braking",
      unit: "m/s²",
      default: 22,
      slider: [1, 80],
      limits: [0, 1e6],
      help: "Speed lost each second at full brake.",
    }),
    turn_rate: quantity({
      label: "Turn rate",
      unit: "°/s",
      default: 110,
      slider: [20, 360],
      limits: [0, 1e6],
      help: "How fast the nose turns at full steer. Higher turns tighter.",
    }),
    lateral_grip: quantity({
      label: "Lateral grip",
      unit: "1/s",
      default: 7,
      slider: [0, 30],
      limits: [0, 1e9],
      help: "How fast sideways speed dies away. High is on rails; 0 floats as in Asteroids.",
    }),
    handbrake_grip: quantity({
      label: "Handbrake grip",
      unit: "1/s",
      default: 1.5,
      slider: [0, 30],
      limits: [0, 1e9],
      help: "Lateral grip while the handbrake is on. Lower slides further.",
    }),
    wheelspin: share({
      label: "Wheelspin",
      default: 0.5,
      help: "How much speed a slide costs. At 0 turning is free; at 1 a sharp turn scrubs it off.",
    }),
  },
  chassis: drawnChassisParams,
  ride: rideParams,
  ...commonParams,
};

export type KinematicSpec = SpecOf<"kinematic", typeof kinematicParams>;
