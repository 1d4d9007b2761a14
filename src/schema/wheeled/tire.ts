import { choice, type NumberParam, type ParamReader, quantity, type ValuesOf } from "../param.ts";

export type Axle = "front" | "rear";

/** One axle's tire. `table` is where its keys stand, such as `tire.front`. */
export function tireParams(table: string) {
  const only =
    (law: string) =>
    (car: ParamReader): string | undefined =>
      car.value(`${table}.law`) === law ? undefined : `It belongs to the ${law} law.`;
  const unlessRigid = (car: ParamReader): string | undefined =>
    car.value(`${table}.law`) === "coulomb" ? "A tire of the coulomb law is rigid." : undefined;
  const magic = (direction: string): Record<"b" | "c" | "d" | "e", NumberParam> => {
    const shared = { unit: "", inactive: only("pacejka") };
    return {
      b: quantity({
        ...shared,
        label: `${direction} B`,
        default: 12,
        slider: [2, 30],
        limits: [0.01, 1000],
        help: "The Magic Formula's stiffness factor. Higher reaches the peak at less slip.",
      }),
      c: quantity({
        ...shared,
        label: `${direction} C`,
        default: 1.3,
        slider: [1, 2],
        limits: [0.01, 4],
        help: "The Magic Formula's shape factor. Higher loses more grip past the peak.",
      }),
      d: quantity({
        ...shared,
        label: `${direction} D`,
        default: 1,
        slider: [0.3, 2],
        limits: [0.001, 100],
        help: "The Magic Formula's peak, as a multiple of grip × load.",
      }),
      e: quantity({
        ...shared,
        label: `${direction} E`,
        default: 0,
        slider: [-3, 1],
        limits: [-100, 1],
        help: "The Magic Formula's curvature. Higher rounds the peak and moves it to more slip.",
      }),
    };
  };
  const lateral = magic("Sideways");
  const forward = magic("Forward");
  return {
    law: choice({
      label: "Friction law",
      options: ["curve", "coulomb", "pacejka"],
      default: "curve",
      help: "curve peaks and then falls; coulomb holds rigidly, then slides; pacejka is the Magic Formula.",
    }),
    grip: quantity({
      label: "Grip",
      unit: "μ",
      default: 1,
      slider: [0.2, 2.5],
      limits: [0, 100],
      help: "The most force per unit of load. At 1 it corners at about 1 g.",
    }),
    load_sensitivity: quantity({
      label: "Load sensitivity",
      unit: "",
      default: 0,
      slider: [0, 0.4],
      limits: [-10, 10],
      help: "Grip lost as load rises. Higher makes the axle that takes more weight transfer let go first.",
    }),
    forward_grip: quantity({
      label: "Forward grip",
      unit: "×",
      default: 1,
      slider: [0.5, 2.5],
      limits: [0.001, 100],
      help: "Grip along the wheel, as a multiple of grip across it. Higher launches and stops harder.",
    }),
    peak_slip_angle: quantity({
      label: "Peak slip angle",
      unit: "°",
      default: 8,
      slider: [2, 30],
      limits: [0.01, 85],
      inactive: only("curve"),
      help: "Slip at which grip peaks. Lower feels sharp, higher feels forgiving.",
    }),
    peak_slip_ratio: quantity({
      label: "Peak slip ratio",
      unit: "",
      default: 0.12,
      slider: [0.03, 0.4],
      limits: [0.0001, 10],
      inactive: only("curve"),
      help: "Wheelspin or lock-up at which grip peaks. Higher lets the wheel spin more before it lets go.",
    }),
    slide_grip: quantity({
      label: "Slide grip",
      unit: "×",
      default: 1,
      slider: [0.4, 1],
      limits: [0, 10],
      inactive: only("curve"),
      help: "The share of the peak left in a full slide. Lower snaps away, and is harder to catch.",
    }),
    camber_stiffness: quantity({
      label: "Camber stiffness",
      unit: "1/rad",
      default: 0,
      slider: [0, 3],
      limits: [0, 100],
      inactive: unlessRigid,
      help: "Side force per load for each radian of lean, toward the lean; about 1 on a car. Higher makes roll cost grip.",
    }),
    relaxation_length: quantity({
      label: "Relaxation length",
      unit: "m",
      default: 0,
      slider: [0, 2],
      limits: [0, 100],
      inactive: unlessRigid,
      help: "How far the tire rolls to build 63% of a new side force. Longer answers the steering later.",
    }),
    lat_b: lateral.b,
    lat_c: lateral.c,
    lat_d: lateral.d,
    lat_e: lateral.e,
    lon_b: forward.b,
    lon_c: forward.c,
    lon_d: forward.d,
    lon_e: forward.e,
  };
}

export type TireSpec = ValuesOf<ReturnType<typeof tireParams>>;
