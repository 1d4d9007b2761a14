import { Vector2, Vector3 } from "three";
import { Triangles } from "./Triangles.ts";

const FULL_TURN = 2 * Math.PI;
const SEGMENTS_A_TURN = 36;

/** Draws flat figures on a plane that can be moved and turned. Unlike GL's lines, these have a width. */
export class Pen extends Triangles {
  /** How the plane rises along the world's x and y. */
  readonly gradient = new Vector2();
  private readonly origin = new Vector3();
  private readonly alongX = new Vector3(1, 0, 0);
  private readonly alongY = new Vector3(0, 1, 0);
  private readonly alongZ = new Vector3(0, 0, 1);

  /** Puts the plane's origin at a point, with its x axis at `heading`. */
  lay(x: number, y: number, z: number, heading = 0): this {
    const cos = Math.cos(heading);
    const sin = Math.sin(heading);
    this.origin.set(x, y, z);
    this.alongX.set(cos, sin, cos * this.gradient.x + sin * this.gradient.y);
    this.alongY.set(-sin, cos, cos * this.gradient.y - sin * this.gradient.x);
    this.alongZ.set(0, 0, 1);
    return this;
  }

  /** Lays it in a plane that may face any way. `normal` is the way that columns stand. */
  layIn(origin: Vector3, alongX: Vector3, alongY: Vector3, normal: Vector3): this {
    this.origin.copy(origin);
    this.alongX.copy(alongX);
    this.alongY.copy(alongY);
    this.alongZ.copy(normal);
    return this;
  }

  point(x: number, y: number, z = 0): this {
    const { origin, alongX, alongY, alongZ } = this;
    return this.corner(
      origin.x + x * alongX.x + y * alongY.x + z * alongZ.x,
      origin.y + x * alongX.y + y * alongY.y + z * alongZ.y,
      origin.z + x * alongX.z + y * alongY.z + z * alongZ.z,
    );
  }

  line(fromX: number, fromY: number, toX: number, toY: number, width: number): void {
    const length = Math.hypot(toX - fromX, toY - fromY);
    if (!(length > 0)) return;
    const leftX = ((fromY - toY) / length) * (width / 2);
    const leftY = ((toX - fromX) / length) * (width / 2);
    this.point(fromX - leftX, fromY - leftY).point(toX - leftX, toY - leftY);
    this.point(toX + leftX, toY + leftY).point(toX + leftX, toY + leftY);
    this.point(fromX + leftX, fromY + leftY).point(fromX - leftX, fromY - leftY);
  }

  dashes(fromX: number, fromY: number, toX: number, toY: number, width: number, count: number): void {
    const stepX = (toX - fromX) / (count - 0.4);
    const stepY = (toY - fromY) / (count - 0.4);
    for (let i = 0; i < count; i++) {
      const x = fromX + i * stepX;
      const y = fromY + i * stepY;
      this.line(x, y, x + 0.6 * stepX, y + 0.6 * stepY, width);
    }
  }

  /** The head's tip is at the far end, so the arrow's whole length is the quantity. `margin` grows it all round. */
  arrow(fromX: number, fromY: number, toX: number, toY: number, width: number, margin = 0): void {
    const length = Math.hypot(toX - fromX, toY - fromY);
    if (!(length > 0)) return;
    const alongX = (toX - fromX) / length;
    const alongY = (toY - fromY) / length;
    // The head is as wide as it is long, so its tip moves √5 times as far as its sides do.
    const tipX = toX + Math.sqrt(5) * margin * alongX;
    const tipY = toY + Math.sqrt(5) * margin * alongY;
    const head = Math.min(3.2 * width, 0.7 * length) + (1 + Math.sqrt(5)) * margin;
    const headX = alongX * head;
    const headY = alongY * head;
    const neckX = tipX - headX;
    const neckY = tipY - headY;
    this.line(fromX - margin * alongX, fromY - margin * alongY, neckX, neckY, width + 2 * margin);
    this.point(tipX, tipY);
    this.point(neckX - headY / 2, neckY + headX / 2).point(neckX + headY / 2, neckY - headX / 2);
  }

  /** A band of an ellipse about the origin, `width` wide inside its edge. Infinity fills it. */
  ellipse(radiusX: number, radiusY: number, width: number, from = 0, sweep = FULL_TURN): void {
    const innerX = Math.max(radiusX - width, 0);
    const innerY = Math.max(radiusY - width, 0);
    const segments = Math.ceil((Math.abs(sweep) / FULL_TURN) * SEGMENTS_A_TURN);
    for (let i = 0; i < segments; i++) {
      const start = from + (sweep * i) / segments;
      const end = start + sweep / segments;
      const cosStart = Math.cos(start);
      const sinStart = Math.sin(start);
      const cosEnd = Math.cos(end);
      const sinEnd = Math.sin(end);
      this.point(innerX * cosStart, innerY * sinStart).point(radiusX * cosStart, radiusY * sinStart);
      this.point(radiusX * cosEnd, radiusY * sinEnd);
      if (innerX === 0 && innerY === 0) continue;
      this.point(radiusX * cosEnd, radiusY * sinEnd).point(innerX * cosEnd, innerY * sinEnd);
      this.point(innerX * cosStart, innerY * sinStart);
    }
  }

  /** An upright square tube on the origin, between two heights. */
  column(width: number, bottom: number, top: number): void {
    for (let side = 0; side < 4; side++) {
      const startX = (Math.cos((side * Math.PI) / 2) * width) / 2;
      const startY = (Math.sin((side * Math.PI) / 2) * width) / 2;
      this.point(startX, startY, bottom).point(-startY, startX, bottom).point(-startY, startX, top);
      this.point(-startY, startX, top).point(startX, startY, top).point(startX, startY, bottom);
    }
  }
}
