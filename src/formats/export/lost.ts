import type { CarSpec } from "../../sim/models/index.ts";
import { modelOf, paramsOf, readerOf, resolveCar } from "../../sim/spec.ts";

/** The keys that match, that act on this car, and that are not at their defaults. */
export function keysInUse(spec: CarSpec, pattern: RegExp): string[] {
  const [car, plain] = [spec, resolveCar({ model: spec.model })].map(readerOf);
  const differs = (key: string): boolean => String(car.value(key)) !== String(plain.value(key));
  return [...paramsOf(modelOf(spec))]
    .filter(([key, param]) => pattern.test(key) && differs(key) && !param.inactive?.(car))
    .map(([key]) => key);
}
