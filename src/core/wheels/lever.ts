import type { int } from "../math/int.ts";

/** Where a `shift` input puts the gear lever: −1, 0 or 1. */
export function leverOf(shift: number): int {
  // x × 0 is 0 for a finite number only.
  return shift * 0 !== 0 || shift === 0 ? 0 : shift > 0 ? 1 : -1;
}
