import type { Vector3 } from "../math/vector.ts";
import { Bounds } from "./grid.ts";
import { SURFACES } from "./surfaces.ts";
import type { PatchSpec } from "./track.ts";

/** A polygon of another surface. */
export class Patch {
  readonly surface: number;
  readonly bounds = new Bounds();
  /** x and y of each corner, with the first repeated at the end. */
  private readonly corners: Float64Array;

  constructor({ surface, polygon }: PatchSpec) {
    this.surface = SURFACES.indexOf(surface);
    this.corners = new Float64Array([...polygon, ...polygon.slice(0, 1)].flat());
    for (const [x, y] of polygon) this.bounds.include(x, y);
  }

  /** A ray from a point inside crosses the outline an odd number of times. */
  contains({ x, y }: Vector3): boolean {
    const { corners } = this;
    let inside = false;
    for (let at = 2; at < corners.length; at += 2) {
      const fromY = corners[at - 1];
      const toY = corners[at + 1];
      if (fromY > y === toY > y) continue;
      const fromX = corners[at - 2];
      if (x < fromX + ((corners[at] - fromX) * (y - fromY)) / (toY - fromY)) inside = !inside;
    }
    return inside;
  }
}
