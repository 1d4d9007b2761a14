import { clamp, pow } from "../../core/math/functions.ts";
import { rounded } from "../../schema/digits.ts";
import type { CarSpec } from "../../schema/models/index.ts";
import type { FeelSlider } from "../../schema/models/model.ts";
import type { NumberParam, Param, ParamReader, ParamValue } from "../../schema/param.ts";
import { modelOf, paramsWith } from "../../schema/spec.ts";
import { type CarValues, readerOf } from "../../schema/values.ts";
import { effectiveValue, engineKeyOf, PEAK_TORQUE, withoutZero } from "../sliders.ts";

/** One notch is this share of a slider's travel, but never changes a value by more than `LARGEST_RATIO`. */
const NOTCH = 0.15;
const LARGEST_RATIO = 1.3;

/** The keys that advice never moves. */
const NO_ADVICE = [
  // Manoeuvres run on tarmac, whose grip would stand in for every other slider.
  /^(surfaces|surface_\w+)\./,
  // No complaint is about walls, hills or nitro, and manoeuvres shift a manual box as an automatic.
  /^(ride|nitro)\.|^gearbox\.manual$/,
  // The body's size and the axles' places are the artist's. The inertias have sliders of their own.
  /^chassis\.(length|width|height)$|^axle\[\d+\]\.position$/,
  // These would change the game's world, make the car lopsided, or take its steering away. An inertia of 0 is derived.
  /^raycast\.((project|world|inertia|wheel_\d+)\.|(gravity_scale|friction|center_of_mass\.x)$|\w+\.use_as_)/,
];

/** A slider or a switch at a new setting. */
export interface Move {
  readonly to: number | boolean;
  /** The keys that this writes. */
  readonly changes: Readonly<Record<string, ParamValue>>;
}

/** A slider or a switch of one car. */
export interface Setting {
  /** Its key, or a feel slider's name. */
  readonly key: string;
  readonly label: string;
  readonly unit: string;
  readonly help: string;
  readonly from: number | boolean;
  /** Its slider spans 0, as toe does, so that either way may help. */
  readonly signed?: boolean;
  /** Up by some notches, or down by a negative number. Undefined if it can go no further that way. */
  move(notches: number): Move | undefined;
}

function notched(
  { slider, limits, log }: Omit<NumberParam, "default">,
  from: number,
  notches: number,
): number {
  const [low, high] = slider;
  const byRatio = from * pow(LARGEST_RATIO, from < 0 ? -notches : notches);
  const byTravel = from + notches * NOTCH * (high - low);
  // Where the slider spans zero a ratio means nothing: a ramp time of 0 must be able to move.
  const proportional =
    from !== 0 && (log || (low > 0 && Math.abs(byRatio - from) < Math.abs(byTravel - from)));
  const to = rounded(proportional ? byRatio : byTravel, 3);
  // A value that is already outside the slider's range is not held to it.
  return from < low || from > high ? clamp(to, ...limits) : clamp(to, low, high);
}

function numberSetting(key: string, slider: FeelSlider, car: ParamReader): Setting {
  const from = slider.read(car);
  return {
    key,
    label: slider.label,
    unit: slider.unit,
    help: slider.help,
    from,
    signed: slider.slider[0] < 0,
    move(notches) {
      const to = notched(slider, from, notches);
      if (!((to - from) * notches > 0)) return undefined;
      const written = Object.entries(slider.write(car, to));
      return { to, changes: Object.fromEntries(written.map(([name, value]) => [name, rounded(value, 4)])) };
    },
  };
}

/** Whether moving this key would only say again what moving another says. */
function isRedundant(spec: CarSpec, key: string, param: Param, car: ParamReader): boolean {
  if (param.follows) return !car.states?.(key);
  if (key === PEAK_TORQUE) return key !== engineKeyOf(spec);
  return key === "drive.efficiency" && car.number(key) === 1;
}

/** Everything that can be suggested for a car, feel sliders first. */
export function settingsOf(spec: CarSpec, values: CarValues): Setting[] {
  const model = modelOf(spec);
  const car = readerOf(spec, values);
  const feel = Object.entries(model.feel).filter(([, slider]) => !slider.inactive?.(car));
  const keys = [...paramsWith(model, [])].flatMap(([key, param]): Setting[] => {
    if (NO_ADVICE.some((keys) => keys.test(key))) return [];
    if (param.inactive?.(car) || isRedundant(spec, key, param, car)) return [];
    if (param.kind === "quantity") {
      const slider = {
        ...withoutZero(key, param),
        read: () => effectiveValue(spec, key, param, car),
        write: (_: unknown, to: number) => ({ [key]: to }),
      };
      return [numberSetting(key, slider, car)];
    }
    if (param.kind !== "flag") return [];
    const from = car.value(key) === true;
    const move = (notches: number): Move | undefined =>
      notches === (from ? -1 : 1) ? { to: !from, changes: { [key]: !from } } : undefined;
    return [{ key, label: param.label, unit: "", help: param.help, from, move }];
  });
  return [...feel.map(([name, slider]) => numberSetting(name, slider, car)), ...keys];
}
