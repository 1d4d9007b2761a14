import type { BufferGeometry } from "three";
import type { Triple } from "../../../../schema/param.ts";
import { FINISH, type Finish } from "./finishes.ts";
import { Panels, steps } from "./Panels.ts";

const SEGMENTS = 20;
const SPOKES = 5;

/** Half of the wheel's section from the tread inward: radius, offset along the axle, and the band's finish. */
const SECTION: readonly (readonly [number, number, Finish])[] = [
  [1, 0, FINISH.rubber],
  [0.99, 0.38, FINISH.rubber],
  [0.9, 0.5, FINISH.sidewall],
  [0.74, 0.49, FINISH.metal],
  [0.68, 0.48, FINISH.underside],
  [0.52, 0.25, FINISH.darkMetal],
  [0.2, 0.25, FINISH.metal],
  [0.16, 0.5, FINISH.darkMetal],
  [0, 0.5, FINISH.darkMetal],
];
/** Across a spoke: the share of its half width, and the offset along the axle. */
const SPOKE = [
  [1, 0.36],
  [0.6, 0.48],
  [-0.6, 0.48],
  [-1, 0.36],
];

const pointAt = (radius: number, angle: number, y: number): Triple => [
  radius * Math.sin(angle),
  y,
  radius * Math.cos(angle),
];

/** A wheel of radius 1 and width 1, with its axle along y. */
export function wheelGeometry(): BufferGeometry {
  const panels = new Panels();
  const angles = steps(SEGMENTS, 0, 2 * Math.PI);
  panels.pair(
    (side) => SECTION.map(([radius, offset]) => angles.map((angle) => pointAt(radius, angle, side * offset))),
    (band) => SECTION[band][2],
  );
  // One mark on the sidewall shows the spin when the spokes strobe.
  panels.pair(
    (side) =>
      [0.87, 0.8].map((radius) => steps(2, 0, 0.4).map((angle) => pointAt(radius, angle, side * 0.51))),
    FINISH.stripe,
  );
  for (const angle of steps(SPOKES, 0, 2 * Math.PI).slice(1)) {
    panels.pair(
      (side) =>
        [0.14, 0.7].map((radius) =>
          SPOKE.map(([across, offset]) => pointAt(radius, angle + (0.085 * across) / radius, side * offset)),
        ),
      FINISH.metal,
    );
  }
  return panels.toGeometry();
}
