import { DEGREE } from "../constants.ts";
import { atan, sin } from "../math/functions.ts";
import type { TireSpec } from "./params.ts";

/** Across the wheel, slip is an angle in radians. Along it, slip is a ratio. */
export type SlipDirection = "lateral" | "forward";

/** The `curve` law has fallen all the way to `slide_grip` at this multiple of its peak slip. */
export const FULL_SLIDE = 3;
/** `coulomb` has no peak. The assists aim for this much slip on it. */
const NOMINAL_PEAK = 0.1;

interface MagicFormula {
  b: number;
  c: number;
  d: number;
  e: number;
}

function magicOf(tire: TireSpec, direction: SlipDirection): MagicFormula {
  return direction === "lateral"
    ? { b: tire.lat_b, c: tire.lat_c, d: tire.lat_d, e: tire.lat_e }
    : { b: tire.lon_b, c: tire.lon_c, d: tire.lon_d, e: tire.lon_e };
}

const magicPhase = ({ b, c, e }: MagicFormula, slip: number): number =>
  c * atan(b * slip - e * (b * slip - atan(b * slip)));

function magicPeak(formula: MagicFormula): number {
  // With C of 1 or less the force never stops rising; it has all but levelled off by this bound.
  let high = Math.min(16 / formula.b, 1.2);
  let low = 0;
  for (let i = 0; i < 50; i++) {
    const middle = (low + high) / 2;
    if (magicPhase(formula, middle) < Math.PI / 2) low = middle;
    else high = middle;
  }
  return high;
}

/** The slip at which the force peaks. */
export function peakSlip(tire: TireSpec, direction: SlipDirection): number {
  if (tire.law === "coulomb") return NOMINAL_PEAK;
  if (tire.law === "pacejka") return magicPeak(magicOf(tire, direction));
  return direction === "lateral" ? tire.peak_slip_angle * DEGREE : tire.peak_slip_ratio;
}

/** Force as a multiple of μ × load, against slip of 0 or more in one direction alone. */
export function frictionCurve(tire: TireSpec, direction: SlipDirection): (slip: number) => number {
  const scale = direction === "forward" ? tire.forward_grip : 1;
  if (tire.law === "coulomb") return (slip) => (slip > 0 ? scale : 0);
  if (tire.law === "pacejka") {
    const formula = magicOf(tire, direction);
    return (slip) => scale * formula.d * Math.max(sin(Math.min(magicPhase(formula, slip), Math.PI)), 0);
  }
  const peak = peakSlip(tire, direction);
  return (slip) => {
    const share = slip / peak;
    if (share <= 1) return scale * share * (2 - share);
    const fall = Math.min((share - 1) / (FULL_SLIDE - 1), 1);
    return scale * (1 + (tire.slide_grip - 1) * fall * fall * (3 - 2 * fall));
  };
}
