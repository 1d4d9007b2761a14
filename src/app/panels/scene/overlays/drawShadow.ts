import { Vector3 } from "three";
import { clamp } from "../../../../core/math/functions.ts";
import { Sightline } from "../drawing/Sightline.ts";
import { QUAD, type Triangles } from "../drawing/Triangles.ts";
import { SHADE } from "../ground/colors.ts";
import type { Subject } from "./drawMarks.ts";

const CORNERS = 16;
/** From the inside out: how far each ring is past the body in car widths, how far the sun draws it out, and how dark it is. */
const RINGS = [
  { blur: -0.1, cast: 0, darkness: 0.72 },
  { blur: -0.02, cast: 1, darkness: 0.42 },
  { blur: 0.06, cast: 1, darkness: 0 },
];
/** The ground is followed so far above and below the plane that the car stands on, in car lengths. */
const RELIEF = 0.08;

const rings = RINGS.map(() => Array.from({ length: CORNERS }, () => new Vector3()));
const [middle, stretch, above, down] = [new Vector3(), new Vector3(), new Vector3(), new Vector3()];
const line = new Sightline();

const rounded = (share: number): number => Math.sign(share) * Math.abs(share) ** 0.45;

/** Moves a point of the car's plane onto a crest or a dip. At a ledge it stays, or the shadow would hang down it. */
function settle(point: Vector3, { stance, solids, car }: Subject): void {
  const reach = RELIEF * car.length;
  above.copy(point).addScaledVector(stance.normal, reach);
  if (line.cast(solids, above, down.copy(stance.normal).negate(), 2 * reach) < Infinity)
    point.copy(line.point);
  point.addScaledVector(stance.normal, 0.002 * car.length);
}

function addCorner(mesh: Triangles, ring: number, step: number, fade: number): void {
  const { x, y, z } = ring < 0 ? middle : rings[ring][step % CORNERS];
  mesh.paint(SHADE, fade * RINGS[Math.max(ring, 0)].darkness).corner(x, y, z);
}

/** Drawn out away from the `sun`, if there is one. In a jump it stays right under the car, to show where that is. */
export function drawShadow(mesh: Triangles, subject: Subject, sun?: Readonly<Vector3>): void {
  const { car, stance } = subject;
  const fade = 1 / (1 + Math.max(stance.height - car.originHeight, 0) / car.length);
  const sunHeight = sun?.dot(stance.normal) ?? 0;
  stretch.set(0, 0, 0);
  // On a face that turns from the sun it shortens to nothing, where it would grow without end.
  if (sun && sunHeight > 0)
    stretch.copy(sun).multiplyScalar((-0.65 * car.height * sunHeight) / Math.max(sunHeight ** 2, 0.25));
  const [ahead, aside] = [stretch.dot(stance.forward), stretch.dot(stance.left)];
  const length = Math.hypot(ahead, aside) || 1;
  settle(stance.at(car.center[0], car.center[1], middle), subject);
  for (let step = 0; step < CORNERS; step++) {
    const [x, y] = [Math.cos((2 * Math.PI * step) / CORNERS), Math.sin((2 * Math.PI * step) / CORNERS)];
    const lee = clamp((2 * (x * ahead + y * aside)) / length, 0, 1);
    for (let ring = 0; ring < RINGS.length; ring++) {
      const { blur, cast } = RINGS[ring];
      const forward = car.center[0] + (car.length / 2 + blur * car.width) * rounded(x) + cast * lee * ahead;
      const left = car.center[1] + (0.5 + blur) * car.width * rounded(y) + cast * lee * aside;
      settle(stance.at(forward, left, rings[ring][step]), subject);
    }
  }
  for (let ring = 0; ring < RINGS.length; ring++)
    for (let step = 0; step < CORNERS; step++)
      for (const corner of QUAD) addCorner(mesh, ring - (corner % 2), step + (corner >> 1), fade);
}
