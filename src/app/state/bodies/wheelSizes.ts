// Giving a car the wheelbase, track and wheel radius of its model.
import type { Changes } from "../../../formats/car/changes.ts";
import type { WheelSizes } from "../../../formats/car-model/measure.ts";
import { rounded } from "../../../schema/digits.ts";
import type { CarSpec } from "../../../schema/models/index.ts";
import type { RaycastSpec } from "../../../schema/models/raycast/params.ts";
import { WHEEL_KEYS } from "../../../schema/models/raycast/setup.ts";
import { describeCar } from "../../../schema/spec.ts";
import { setValues } from "../store/carEdits.ts";
import { findOpenCar } from "../store/documents.ts";
import { notify } from "../store/notices.ts";

const DIGITS = 4;
/** Sizes within this share of each other are the same. */
const SAME = 1e-3;

/** In the other models it follows from the wheelbase, and changes nothing but the picture. */
export const hasWheelRadius = (spec: CarSpec): boolean => "wheels" in spec || spec.model === "raycast";

/** The mounts are spread about their middle, and each radius keeps its proportion to the others. */
function raycastChanges(spec: RaycastSpec, { wheelbase, track, radius }: WheelSizes): Changes {
  const now = describeCar(spec);
  const { wheel_positions: mounts, engine } = spec.raycast;
  const spread = (axis: number, value: number, factor: number): number => {
    const places = mounts.map((mount) => mount[axis]);
    const middle = (Math.min(...places) + Math.max(...places)) / 2;
    return rounded(middle + factor * (value - middle), DIGITS + 1);
  };
  const key = WHEEL_KEYS.radius[engine];
  const radii = Object.entries(spec.raycast).flatMap(([table, values]) =>
    key in Object(values)
      ? [[`raycast.${table}.${key}`, rounded((Object(values)[key] * radius) / now.wheelRadius, DIGITS)]]
      : [],
  );
  return {
    "raycast.wheel_positions": mounts.map(([x, y, z]) => [
      spread(0, x, track / now.trackWidth),
      y,
      spread(2, z, wheelbase / now.wheelbase),
    ]),
    ...Object.fromEntries(radii),
  };
}

/** Takes metres. Undefined if the car has these sizes already, or has no keys for them. */
export function sizeChanges(spec: CarSpec, sizes: WheelSizes): Changes | undefined {
  if (spec.model === "arcade") return undefined;
  const { wheelbase, trackWidth, wheelRadius } = describeCar(spec);
  const ratios = [
    sizes.wheelbase / wheelbase,
    sizes.track / trackWidth,
    hasWheelRadius(spec) ? sizes.radius / wheelRadius : 1,
  ];
  if (ratios.every((ratio) => Math.abs(ratio - 1) < SAME)) return undefined;
  if (spec.model === "raycast") return raycastChanges(spec, sizes);
  return {
    "chassis.wheelbase": rounded(sizes.wheelbase, DIGITS),
    "chassis.track_width": rounded(sizes.track, DIGITS),
    ...(hasWheelRadius(spec) && { "wheels.radius": rounded(sizes.radius, DIGITS) }),
  };
}

/** One undo step. */
export function takeSizes(carId: string, sizes: WheelSizes): void {
  const spec = findOpenCar(carId)?.current.spec;
  const changes = spec && sizeChanges(spec, sizes);
  if (!changes || !setValues(carId, changes)) return;
  notify("The car's wheels now match its model's. Its mass, centre of mass and springs have not changed.");
}
