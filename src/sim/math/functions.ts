// Math that gives the same bits in every engine, for set-up and reads. Steps use Angle and Scalar.
import { Angle, ROUNDER } from "./angle.ts";
import { Scalar } from "./scalar.ts";

const angle = new Angle();
const scalar = new Scalar();

export const sin = (radians: number): number => angle.set(radians).sin;
export const cos = (radians: number): number => angle.set(radians).cos;
export const tan = (radians: number): number => angle.set(radians).sin / angle.cos;

export function atan2(y: number, x: number): number {
  angle.sin = y;
  angle.cos = x;
  angle.measure();
  return angle.radians;
}

export const atan = (x: number): number => atan2(x, 1);

export function exp(x: number): number {
  scalar.value = x;
  scalar.exp();
  return scalar.value;
}

export function log(x: number): number {
  scalar.value = x;
  scalar.log();
  return scalar.value;
}

/** For a base of 0 or more. */
export const pow = (base: number, exponent: number): number =>
  exponent === 0 ? 1 : exp(exponent * log(base));

export const hypot = (x: number, y: number): number => Math.sqrt(x * x + y * y);

export const square = (x: number): number => x * x;

export const clamp = (x: number, low: number, high: number): number => (x < low ? low : Math.min(x, high));

/** The same direction, within ±π. */
export const wrapAngle = (radians: number): number =>
  radians - 2 * Math.PI * (radians / (2 * Math.PI) + ROUNDER - ROUNDER);

/** To so many significant digits. */
export const rounded = (value: number, digits: number): number => Number(value.toPrecision(digits));
