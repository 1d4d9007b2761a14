import type { DriftTerms } from "../models/handling.ts";
import type { Path } from "./path.ts";

/** A drift shorter than this upsets the car more than it earns, s. */
const SHORTEST = 0.5;

/** Marks each corner that takes less time drifted, counting the boost that follows, than gripped. */
export function markPayingDrifts(
  drift: Uint8Array,
  path: Path,
  terms: DriftTerms,
  gripping: Float64Array,
  drifting: Float64Array,
): void {
  const sideAt = (at: number): number => {
    const rate = Math.min(drifting[at], terms.topSpeed) * path.curvature[at];
    return Math.abs(rate) > terms.leastRate ? Math.sign(rate) : 0;
  };
  const straightest = path.curvature.reduce(
    (best, curvature, at) => (Math.abs(curvature) < Math.abs(path.curvature[best]) ? at : best),
    0,
  );
  for (let done = 0; done < path.count; ) {
    const first = path.shift(straightest, done);
    const side = sideAt(first);
    let gripped = 0;
    let drifted = 0;
    let span = 0;
    for (; done + span < path.count && sideAt(path.shift(first, span)) === side; span++) {
      const at = path.shift(first, span);
      gripped += path.spacing[at] / Math.min(gripping[at], terms.cruiseSpeed);
      drifted += path.spacing[at] / Math.min(drifting[at], terms.topSpeed);
    }
    if (side !== 0 && drifted > SHORTEST && drifted - terms.gain(drifted) / terms.cruiseSpeed < gripped) {
      for (let step = 0; step < span; step++) drift[path.shift(first, step)] = 1;
    }
    done += span;
  }
}
