import { GRAVITY } from "../core/constants.ts";

/** How the ground tilts, for a car that goes one way over it. */
export class Slope {
  /** Positive uphill. */
  gradeSin = 0;
  gradeCos = 1;
  /** Positive with the right side down. */
  bankSin = 0;
  bankCos = 1;

  get level(): boolean {
    return this.gradeSin === 0 && this.bankSin === 0;
  }

  /** From the rise for each metre on the map, ahead and to the left. */
  set(ahead: number, left: number): this {
    this.gradeCos = 1 / Math.sqrt(1 + ahead * ahead);
    this.gradeSin = ahead * this.gradeCos;
    const across = left * this.gradeCos;
    this.bankCos = 1 / Math.sqrt(1 + across * across);
    this.bankSin = across * this.bankCos;
    return this;
  }
}

/**
 * A path on a slope, as a car on it feels it. With grade θ and bank φ, curvature κ on the map and vertical
 * curvature κᵥ split into a turn along the ground and a press into it:
 *   curvature = κ cos²θ cos φ + κᵥ sin φ
 *   load      = g cos θ cos φ + v² (κᵥ cos φ − κ cos²θ sin φ)
 */
export class PathOnSlope {
  /** Along the ground, 1/m; positive left. */
  curvature = 0;
  /** What presses the car onto the ground, m/s². */
  load = GRAVITY;
  /** Gravity along the ground, m/s². */
  pullForward = 0;
  pullLeft = 0;

  set(slope: Slope, mapCurvature: number, verticalCurvature: number, speed: number): this {
    const { gradeSin, gradeCos, bankSin, bankCos } = slope;
    const level = mapCurvature * gradeCos * gradeCos;
    this.curvature = level * bankCos + verticalCurvature * bankSin;
    this.load =
      GRAVITY * gradeCos * bankCos + speed * speed * (verticalCurvature * bankCos - level * bankSin);
    this.pullForward = -GRAVITY * gradeSin;
    this.pullLeft = -GRAVITY * gradeCos * bankSin;
    return this;
  }
}
