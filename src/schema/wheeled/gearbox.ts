import { flag, list, type ParamReader, points, quantity, type ValuesOf } from "../param.ts";

function inactive(car: ParamReader): string | undefined {
  const ratios = car.value("gearbox.ratios");
  return Array.isArray(ratios) && ratios.length > 0
    ? undefined
    : "It acts only when gearbox.ratios lists some gears.";
}

export const unlessRealTorque = (car: ParamReader): string | undefined =>
  !inactive(car) && car.number("gearbox.peak_torque") > 0 ? "gearbox.peak_torque sets the drive." : undefined;

export const gearboxParams = {
  ratios: list({
    label: "Gear ratios",
    default: [],
    length: [0, 32],
    limits: [0.001, 1000],
    help: "Each gear's ratio, from first gear up. With none, the power is constant.",
  }),
  final_drive: quantity({
    label: "Final drive",
    unit: "×",
    default: 3.7,
    slider: [2, 8],
    limits: [0.001, 1000],
    inactive,
    help: "Multiplies every ratio. Higher pulls harder and runs out of revs sooner.",
  }),
  redline: quantity({
    label: "Redline",
    unit: "rpm",
    default: 6500,
    slider: [2000, 12000],
    limits: [1, 1e6],
    inactive,
    help: "The engine's top speed. Higher holds each gear longer.",
  }),
  peak_torque: quantity({
    label: "Peak torque",
    unit: "N·m",
    default: 0,
    slider: [0, 1500],
    limits: [0, 1e10],
    inactive,
    help: "The engine's greatest torque. Above 0, it replaces power_kw and max_force.",
  }),
  manual: flag({
    label: "Manual",
    default: false,
    inactive,
    help: "The shift input changes gear. Reverse is still negative throttle, from a standstill.",
  }),
  torque_curve: points({
    label: "Torque curve",
    default: [],
    axes: ["rpm", "torque"],
    length: [0, 1000],
    limits: [0, 1e9],
    inactive,
    help: "The curve's shape, which is scaled to peak_torque, or else to power_kw. Empty is a petrol engine's.",
  }),
  shift_time: quantity({
    label: "Shift time",
    unit: "s",
    default: 0.2,
    slider: [0, 1],
    limits: [0, 60],
    inactive,
    help: "How long the drive is cut at each change up.",
  }),
  engine_braking: quantity({
    label: "Engine braking",
    unit: "",
    default: 0,
    slider: [0, 1],
    limits: [0, 10],
    inactive,
    help: "Drag off the throttle at the redline, as a share of peak torque. Higher slows the driven wheels more.",
  }),
};

export type GearboxSpec = ValuesOf<typeof gearboxParams>;
