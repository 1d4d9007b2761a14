import { type ParamReader, quantity, type ValuesOf } from "../param.ts";

/** Why an axle's lean does nothing. `tire` is its tire's table, such as `tire.front`. */
export const needsCamberStiffness =
  (tire: string) =>
  (car: ParamReader): string | undefined =>
    car.number(`${tire}.camber_stiffness`) > 0
      ? undefined
      : `It only leans the wheels in the picture until ${tire}.camber_stiffness is above 0.`;

/** How one axle's wheels stand at rest. */
export function alignmentParams(tire: string) {
  return {
    toe: quantity({
      label: "Toe",
      unit: "°",
      default: 0,
      slider: [-2, 2],
      limits: [-45, 45],
      help: "Each wheel's angle; positive points inward. Toe-in steadies this end of the car, toe-out loosens it, and both drag.",
    }),
    camber: quantity({
      label: "Camber",
      unit: "°",
      default: 0,
      slider: [-8, 4],
      limits: [-45, 45],
      inactive: needsCamberStiffness(tire),
      help: "Each wheel's lean. Negative tilts the top inward, which helps the outer tire in a turn.",
    }),
  };
}

export type AlignmentSpec = ValuesOf<ReturnType<typeof alignmentParams>>;
