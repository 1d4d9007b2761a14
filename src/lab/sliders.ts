// How advice and the tuner move a key whose 0 stands for another value, such as a rear radius that copies the front's.
import { ONE_RPM, sampleTorque } from "../core/wheels/torque-curve.ts";
import type { CarSpec } from "../schema/models/index.ts";
import type { NumberParam } from "../schema/param.ts";
import { readerOf } from "../schema/values.ts";

export const POWER = "drive.power_kw";
export const PEAK_TORQUE = "gearbox.peak_torque";
/** The least that such a key is moved to, in its own unit. */
const LEAST = 1e-9;
/** The slider of peak torque is taken to start at this share of its end. */
const LEAST_TORQUE_SHARE = 0.01;

const isGeared = (spec: CarSpec): boolean => "gearbox" in spec && spec.gearbox.ratios.length > 0;

/** The key that sets how hard this car's engine pulls. */
export const engineKeyOf = (spec: CarSpec): string =>
  "gearbox" in spec && isGeared(spec) && spec.gearbox.peak_torque > 0 ? PEAK_TORQUE : POWER;

/** What a key amounts to: a 0 stands for the front's size, or for the torque that the car's power gives. */
export function effectiveValue(spec: CarSpec, key: string, param: NumberParam, car = readerOf(spec)): number {
  const value = car.number(key);
  if (value !== 0) return value;
  if (param.zeroMeans) return car.number(param.zeroMeans);
  if (key !== PEAK_TORQUE || !("gearbox" in spec) || !isGeared(spec)) return 0;
  const { gearbox, drive } = spec;
  return Math.max(...sampleTorque(gearbox, 1000 * drive.power_kw).ys) / (gearbox.redline * ONE_RPM);
}

/** Such a key moves by ratios, and never reaches the 0 that would make the car jump. */
export function withoutZero(key: string, param: NumberParam): NumberParam {
  const limits = [LEAST, param.limits[1]] as const;
  if (param.zeroMeans) return { ...param, limits };
  if (key !== PEAK_TORQUE) return param;
  const most = param.slider[1];
  return { ...param, limits, slider: [LEAST_TORQUE_SHARE * most, most], log: true };
}
