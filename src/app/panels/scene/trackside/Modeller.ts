import { Color, Matrix4, Vector3 } from "three";
import type { Triple } from "../../../../schema/param.ts";
import { Triangles } from "../drawing/Triangles.ts";
import { SUN } from "../ground/sun.ts";

/** A level of a round shape. */
export type Ring = readonly [radius: number, z: number];

/** A face's colour is multiplied by these: cool in the shade, and warm in the sun. */
const LIGHT = { shade: new Color(0.48, 0.56, 0.68), sun: new Color(1.55, 1.42, 1.05) };

const [first, normal, other, corner] = [new Vector3(), new Vector3(), new Vector3(), new Vector3()];
const lit = new Color();

/** Adds shapes in a prop's own axes to a mesh. Sunlight goes into their colours, so it costs nothing to draw. */
export class Modeller {
  private mesh = new Triangles();
  private readonly frame = new Matrix4();

  /** Puts the origin at a prop's foot, with x along `heading`. */
  stand(mesh: Triangles, foot: Triple, heading: number, scale: number): void {
    this.mesh = mesh;
    this.frame
      .makeRotationZ(heading)
      .scale(corner.setScalar(scale))
      .setPosition(...foot);
  }

  /** A convex polygon, counter-clockwise as seen from its front. */
  face(color: Color, ...corners: Triple[]): void {
    first.set(...corners[0]);
    normal
      .set(...corners[1])
      .sub(first)
      .cross(other.set(...corners[2]).sub(first))
      .transformDirection(this.frame);
    const sunny = Math.max(0.25 + 0.75 * normal.dot(SUN), 0) + 0.12 * normal.z;
    this.flat(lit.lerpColors(LIGHT.shade, LIGHT.sun, sunny).multiply(color), ...corners);
  }

  /** The same in its own colour, whichever way it faces: a sign must be read against the sun too. */
  flat(color: Color, ...corners: Triple[]): void {
    this.mesh.paint(color).face(
      ...corners.map((at) =>
        corner
          .set(...at)
          .applyMatrix4(this.frame)
          .toArray(),
      ),
    );
  }

  /** Cloth or a leaf, which is seen from both sides. */
  sheet(color: Color, ...corners: Triple[]): void {
    this.flat(color, ...corners);
    this.flat(color, ...corners.toReversed());
  }

  /** Without a bottom, unless it is off the ground. */
  box(color: Color, [x, y, z]: Triple, [length, width, height]: Triple): void {
    const level = (at: number): Triple[] => [
      [x - length / 2, y - width / 2, at],
      [x + length / 2, y - width / 2, at],
      [x + length / 2, y + width / 2, at],
      [x - length / 2, y + width / 2, at],
    ];
    const [bottom, top] = [level(z), level(z + height)];
    if (z > 0) this.face(color, ...bottom.toReversed());
    for (let at = 0; at < 4; at++)
      this.face(color, bottom[at], bottom[(at + 1) % 4], top[(at + 1) % 4], top[at]);
    this.face(color, ...top);
  }

  /** Facets between rings about an upright axis, from the bottom up. Each ring is turned half a side from the last. */
  round(color: Color, sides: number, rings: readonly Ring[], x = 0, y = 0): void {
    const at = (ring: number, side: number): Triple => {
      const [[radius, z], angle] = [rings[ring], (2 * Math.PI * (side + ring / 2)) / sides];
      return [x + radius * Math.cos(angle), y + radius * Math.sin(angle), z];
    };
    for (let ring = 1; ring < rings.length; ring++) {
      for (let side = 0; side < sides; side++) {
        if (rings[ring - 1][0] > 0)
          this.face(color, at(ring - 1, side), at(ring - 1, side + 1), at(ring, side));
        if (rings[ring][0] > 0) this.face(color, at(ring - 1, side + 1), at(ring, side + 1), at(ring, side));
      }
    }
  }
}
