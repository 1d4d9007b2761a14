import { fields, type StatePart } from "../state.ts";
import { SAMPLES, type Tire } from "./tire.ts";

/** Slip is measured against at least this rolling speed, m/s, since its ratio has no value at rest. */
export const SLOWEST_ROLL = 0.5;
const NEWTON_STEPS = 3;

/**
 * A wheel and its contact with the ground. x is along the wheel and y across it.
 *
 * Friction is a constraint on the slip velocity s, softened by a compliance γ that grows with rolling
 * speed: s = −(γ + κ)·F. At rest γ is 0 and the car holds; at speed it is the slip curve; κ is what
 * keeps F inside the traction ellipse. An explicit slip force would instead shake near a standstill.
 */
export class Wheel {
  readonly tire: Tire;
  /** From the centre of mass, forward and left. */
  x = 0;
  y = 0;
  /** Speed gained in a substep for each newton, by the body at this contact (A) and by the rim (B). */
  bodyYield = 0;
  rimYield = 0;

  // Set before each `solve`.
  steerSin = 0;
  steerCos = 1;
  /** The contact's velocity, if the forces of the last substep went on acting. */
  u = 0;
  w = 0;
  load = 0;
  /** μ × load, N. */
  grip = 0;
  /** Forces at the road, N. The brake's is a limit, with no sign. */
  drive = 0;
  brake = 0;

  // Results.
  /** spin × radius, m/s. */
  rimSpeed = 0;
  /** Metres that the rim has turned through. */
  rolled = 0;
  fx = 0;
  fy = 0;
  /** The same force in the unsteered wheel's axes. */
  forceX = 0;
  forceY = 0;
  /** The tread's velocity over the ground. */
  slipX = 0;
  slipY = 0;
  /** The traction ellipse's radii, N. */
  capX = 0;
  capY = 0;

  // One attempt's equation: F = −free ÷ (give + κ).
  private freeX = 0;
  private freeY = 0;
  private giveX = 0;
  private giveY = 0;

  constructor(tire: Tire) {
    this.tire = tire;
  }

  solve(): void {
    const { bodyYield, rimYield, steerSin, steerCos } = this;
    // Take the last force back out, or the car creeps under any steady push.
    const freeU = this.u - bodyYield * (this.forceX * steerCos + this.forceY * steerSin);
    this.freeY = this.w - bodyYield * (this.forceY * steerCos - this.forceX * steerSin);
    this.applyLaw();
    const braking = rimYield * this.brake;
    let rim = this.rimSpeed + rimYield * this.drive;
    let held = rim;
    if (braking > 0 && Math.abs(rim) <= braking + rimYield * this.capX) {
      // The brake may be strong enough to lock the wheel: try that first.
      this.freeX = freeU;
      this.findForce();
      held = rim - rimYield * this.fx;
    }
    if (braking > 0 && Math.abs(held) <= braking) rim = 0;
    else {
      rim -= held > 0 ? braking : -braking;
      this.freeX = freeU - rim;
      this.giveX += rimYield;
      this.findForce();
      rim -= rimYield * this.fx;
    }
    const { fx, fy } = this;
    this.rimSpeed = rim;
    this.slipX = freeU + bodyYield * fx - rim;
    this.slipY = this.freeY + bodyYield * fy;
    this.forceX = fx * steerCos - fy * steerSin;
    this.forceY = fx * steerSin + fy * steerCos;
  }

  state(): StatePart[] {
    return [
      fields(this, "steerSin", "steerCos", "load", "grip", "rimSpeed", "rolled"),
      fields(this, "fx", "fy", "forceX", "forceY", "slipX", "slipY", "capX", "capY"),
    ];
  }

  /** The compliance and the cap at the last substep's slip. */
  private applyLaw(): void {
    const { tire, grip } = this;
    const rolling = Math.abs(this.u);
    const overX = this.slipX * tire.inversePeakX;
    const overY = this.slipY * tire.inversePeakY;
    const rho = Math.sqrt(overX * overX + overY * overY) / Math.max(rolling, SLOWEST_ROLL);
    const sliding = rho > 1;
    const table = sliding ? tire.tail : tire.compliance;
    const share = sliding ? 1 / rho : rho;
    const sample = (share * SAMPLES) | 0;
    const blend = share * SAMPLES - sample;
    const x = table[2 * sample] + blend * (table[2 * sample + 2] - table[2 * sample]);
    const y = table[2 * sample + 1] + blend * (table[2 * sample + 3] - table[2 * sample + 1]);
    const softness = grip > 0 ? rolling / grip : 0;
    if (sliding) {
      // κ takes over from the two unequal compliances, so a full slide's force opposes it squarely.
      this.giveX = this.bodyYield + softness * share * share * tire.compliance[2 * SAMPLES];
      this.giveY = this.bodyYield + softness * share * share * tire.compliance[2 * SAMPLES + 1];
    } else {
      this.giveX = this.bodyYield + softness * x;
      this.giveY = this.bodyYield + softness * y;
    }
    this.capX = grip * (sliding ? x : tire.strengthX);
    this.capY = grip * (sliding ? y : tire.strengthY);
  }

  private findForce(): void {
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
    if (capX * capY === 0) {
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
