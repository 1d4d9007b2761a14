import { DEGREE, GRAVITY } from "../../../core/constants.ts";
import { clamp } from "../../../core/math/functions.ts";

/** What a plot's unit depends on, of a car. */
export interface Scaled {
  mass: number;
  stepRate: number;
}

/** How a plot turns SI values into those on its axis. */
export interface ShownUnit {
  label: string;
  factor: number;
  /** Each value is first divided by its car's mass, or multiplied by its step rate. */
  perMass: boolean;
  perSecond: boolean;
  /** What a floor of 1 is on the axis. */
  floorScale: number;
}

/** Cars whose masses differ more than this cannot be read on one axis of newtons. */
const UNLIKE_MASS = 2.5;

const PLAIN: Record<string, [label: string, factor: number] | undefined> = {
  rad: ["°", 1 / DEGREE],
  "rad/s": ["°/s", 1 / DEGREE],
  "m/s": ["km/h", 3.6],
  "m/s²": ["g", 1 / GRAVITY],
};

function prefixed(unit: string, typical: number): [label: string, factor: number] {
  if (typical >= 2000) return [`k${unit}`, 1e-3];
  return typical < 0.5 ? [`m${unit}`, 1e3] : [unit, 1];
}

export function shownUnit(unit: string, cars: readonly Scaled[]): ShownUnit {
  if (unit !== "N" && unit !== "N·s") {
    const [label, factor] = PLAIN[unit] ?? [unit, 1];
    return { label, factor, perMass: false, perSecond: false, floorScale: factor };
  }
  const masses = cars.map(({ mass }) => mass);
  const perMass = Math.max(...masses) > UNLIKE_MASS * Math.min(...masses);
  const isImpulse = unit === "N·s";
  const perSecond = isImpulse && (perMass || cars.some(({ stepRate }) => stepRate !== cars[0].stepRate));
  if (perMass) {
    const label = perSecond ? "per second, as % of weight" : "% of weight";
    return { label, factor: 100 / GRAVITY, perMass, perSecond, floorScale: 100 };
  }
  const weight = Math.max(...masses) * GRAVITY;
  const typical = isImpulse && !perSecond ? weight / cars[0].stepRate : weight;
  const [label, factor] = prefixed(perSecond ? "N·s per s" : unit, typical);
  return { label, factor, perMass, perSecond, floorScale: typical * factor };
}

/** The most decimals that a plot's values get: three digits of the least reach that its axis ever has. */
export const decimalsFor = (floor: number): number => clamp(2 - Math.floor(Math.log10(floor)), 2, 6);

const withMinus = (text: string): string => text.replace("e+", "e").replace("-", "−");

/** Three digits of the value itself, however far the axis reaches. A whole number, such as a gear, stays one. */
export function formatValue(value: number, mostDecimals: number): string {
  if (Number.isNaN(value)) return "–";
  const size = Number(Math.abs(value).toPrecision(3));
  if (size >= 1e6) return withMinus(value.toExponential(2));
  const decimals = Number.isInteger(value) ? 0 : clamp(2 - Math.floor(Math.log10(size)), 0, mostDecimals);
  const text = Math.abs(value).toFixed(decimals);
  return value < 0 && Number(text) > 0 ? `−${text}` : text;
}

/** For cars from a few grams to many tonnes. */
export function formatForce(newtons: number): string {
  if (Number.isNaN(newtons)) return "";
  return Math.abs(newtons) >= 9999.5
    ? `${formatValue(newtons / 1000, 1)} kN`
    : `${formatValue(newtons, 3)} N`;
}

export function formatTick(value: number): string {
  const rounded = Number(value.toPrecision(4));
  return withMinus(Math.abs(rounded) >= 1e5 ? rounded.toExponential() : String(rounded));
}
