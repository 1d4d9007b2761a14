const NEWTON_STEPS = 3;

/**
 * The equation of one contact: F = −free ÷ (give + κ) along each axis, where κ is the least that keeps F
 * inside the ellipse whose radii are the caps.
 */
export class Friction {
  /** The slip velocity if the contact gave no force, m/s. */
  freeX = 0;
  freeY = 0;
  /** Slip velocity per newton: what the body and wheel yield in a substep, plus the tire's compliance. */
  giveX = 0;
  giveY = 0;
  capX = 0;
  capY = 0;
  fx = 0;
  fy = 0;

  solve(): void {
    const { capX, capY } = this;
    const fx = -this.freeX / this.giveX;
    const fy = -this.freeY / this.giveY;
    this.fx = fx;
    this.fy = fy;
    if (fx * capY * (fx * capY) + fy * capX * (fy * capX) >= capX * capY * (capX * capY)) this.slide();
  }

  /** Newton's method on 1 ÷ |F ÷ cap| = 1, which is nearly linear in κ. A plain clamp would aim F wrongly. */
  private slide(): void {
    const { capX, capY } = this;
    if (capX * capY < 1e-100) {
      this.fx = 0;
      this.fy = 0;
      return;
    }
    const pullX = -this.freeX / capX;
    const pullY = -this.freeY / capY;
    let kappa = 0;
    for (let steps = 0; ; steps++) {
      const stiffX = 1 / (this.giveX + kappa);
      const stiffY = 1 / (this.giveY + kappa);
      const x = pullX * stiffX;
      const y = pullY * stiffY;
      const used = Math.sqrt(x * x + y * y);
      if (steps === NEWTON_STEPS || !(used > 1.0001)) {
        this.fx = (x * capX) / used;
        this.fy = (y * capY) / used;
        return;
      }
      kappa += ((used - 1) * used * used) / (x * x * stiffX + y * y * stiffY);
    }
  }
}
