import { ROUNDER } from "./angle.ts";
import type { int } from "./int.ts";

// ln 2 in two parts. The first has few bits, so its multiples are exact.
const LN2_HIGH = 0.6931471803691238;
const LN2_LOW = 1.9082149292705877e-10;

/** A number whose functions work in place, since V8 would allocate for a plain function's argument and result. */
export class Scalar {
  value = 0;

  exp(): void {
    const x = Math.min(Math.max(this.value, -800), 800);
    const doublings = x * Math.LOG2E + ROUNDER - ROUNDER;
    const rest = x - doublings * LN2_HIGH - doublings * LN2_LOW;
    let sum = 1;
    for (let term: int = 13; term > 0; term--) sum = 1 + (sum * rest) / term;
    const factor = doublings < 0 ? 0.5 : 2;
    for (let left: int = Math.abs(doublings) | 0; left > 0; left--) sum *= factor;
    this.value = sum;
  }

  log(): void {
    let x = this.value;
    if (!(x > 0 && x < Infinity)) {
      if (x <= 0) this.value = x === 0 ? -Infinity : Number.NaN;
      return;
    }
    let doublings: int = 0;
    while (x > Math.SQRT2) {
      x /= 2;
      doublings++;
    }
    while (x < Math.SQRT1_2) {
      x *= 2;
      doublings--;
    }
    // ln x = 2 artanh((x − 1) ÷ (x + 1))
    const ratio = (x - 1) / (x + 1);
    let sum = 0;
    for (let odd: int = 21; odd > 0; odd -= 2) sum = 1 / odd + ratio * ratio * sum;
    this.value = doublings * LN2_HIGH + (doublings * LN2_LOW + 2 * ratio * sum);
  }

  /** For a value above 0. */
  pow(exponent: Scalar): void {
    this.log();
    this.value *= exponent.value;
    this.exp();
  }
}
