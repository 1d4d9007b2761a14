import { quantity } from "../../param.ts";
import { needsCamberStiffness } from "../../wheeled/alignment.ts";

/** One axle's springs and links. `tire` is its tire's table, such as `tire.front`. */
export function springParams(tire: string) {
  return {
    stiffness: quantity({
      label: "Spring stiffness",
      unit: "N/m",
      default: 30000,
      slider: [5000, 200000],
      limits: [0.001, 1e11],
      log: true,
      help: "Each wheel's spring. Stiffer leans and dives less, and skips more over bumps.",
    }),
    damping: quantity({
      label: "Damping",
      unit: "N·s/m",
      default: 2400,
      slider: [200, 20000],
      limits: [0, 1e10],
      log: true,
      help: "Each wheel's damper. Higher stops a bounce sooner, and rides harder.",
    }),
    rebound_scale: quantity({
      label: "Rebound",
      unit: "×",
      default: 1,
      slider: [0.5, 3],
      limits: [0, 100],
      help: "Multiplies damping as the spring extends. Higher settles a landing without a second hop.",
    }),
    travel: quantity({
      label: "Travel",
      unit: "m",
      default: 0.25,
      slider: [0.08, 0.6],
      limits: [0.0001, 100],
      help: "How far the wheel can move up and down. Longer soaks up bigger landings.",
    }),
    anti_roll: quantity({
      label: "Anti-roll bar",
      unit: "N·m/rad",
      default: 0,
      slider: [0, 100000],
      limits: [0, 1e12],
      help: "The axle's anti-roll bar. Stiffer leans less, and makes this axle take more of the weight transfer.",
    }),

    roll_center: quantity({
      label: "Roll centre",
      unit: "m",
      default: 0,
      slider: [-0.1, 0.5],
      limits: [-100, 100],
      help: "The height that the body rolls about. Higher leans less, and makes this axle take more of the weight transfer, sooner.",
    }),
    anti_pitch: quantity({
      label: "Anti-dive and anti-squat",
      unit: "",
      default: 0,
      slider: [0, 1],
      limits: [-1, 2],
      help: "The share of dive and squat that this axle's links cancel.",
    }),
    camber_gain: quantity({
      label: "Camber gain",
      unit: "°/m",
      default: 0,
      slider: [-60, 20],
      limits: [-1e5, 1e5],
      inactive: needsCamberStiffness(tire),
      help: "Camber added as the wheel rises from rest. Negative keeps the outer tire upright while the body leans.",
    }),
    bump_steer: quantity({
      label: "Bump steer",
      unit: "°/m",
      default: 0,
      slider: [-20, 20],
      limits: [-1e5, 1e5],
      help: "Toe-in added as the wheel rises from rest. As the body leans, higher steers this axle toward the turn.",
    }),
  };
}
