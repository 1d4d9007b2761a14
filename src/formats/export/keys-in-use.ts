import type { CarSpec } from "../../schema/models/index.ts";
import type { Param } from "../../schema/param.ts";
import { paramsOfCar, resolveCar } from "../../schema/spec.ts";
import { readerOf, valuesOf } from "../../schema/values.ts";

/** The keys that match, that act on this car, and that are not at their defaults. */
export function keysInUse(spec: CarSpec, pattern: RegExp): string[] {
  const [car, plain] = [spec, resolveCar({ model: spec.model })].map((spec) => readerOf(spec));
  // A further axle's key counts only if it differs from the rear axle's, which is listed in any case.
  const differs = (key: string, { follows }: Param): boolean =>
    (follows ? [plain.value(follows), car.value(follows)] : [plain.value(key)]).every(
      (usual) => String(car.value(key)) !== String(usual),
    );
  const stated = valuesOf(spec);
  return [...paramsOfCar(spec)]
    .filter(
      ([key, param]) => key in stated && pattern.test(key) && differs(key, param) && !param.inactive?.(car),
    )
    .map(([key]) => key);
}
