import { fields, type StatePart } from "../state.ts";
import { Friction } from "./friction.ts";
import { SAMPLES, type Tire } from "./tire.ts";

/** Slip is measured against at least this rolling speed, m/s, since its ratio has no value at rest. */
export const SLOWEST_ROLL = 0.5;

/** Shared by every wheel, since it holds nothing from one `solve` to the next. */
const friction = new Friction();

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
  /** Forces at the road, N. The foot brake's, and all else that resists turning, are limits with no sign. */
  drive = 0;
  brake = 0;
  drag = 0;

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
  /** The last substep's slip as a multiple of the peak's, and rolling speed ÷ grip. */
  private rho = 0;
  private softness = 0;

  constructor(tire: Tire) {
    this.tire = tire;
  }

  /** Call before `solve`, for all four wheels in a row: the processor then overlaps their slow roots. */
  measureSlip(): void {
    const { tire, grip } = this;
    const rolling = Math.abs(this.u);
    const overX = this.slipX * tire.inversePeakX;
    const overY = this.slipY * tire.inversePeakY;
    this.rho = Math.sqrt(overX * overX + overY * overY) * (1 / Math.max(rolling, SLOWEST_ROLL));
    this.softness = grip > 0 ? rolling / grip : 0;
  }

  solve(): void {
    const { bodyYield, rimYield, steerSin, steerCos } = this;
    // Take the last force back out, or the car creeps under any steady push.
    const freeU = this.u - bodyYield * (this.forceX * steerCos + this.forceY * steerSin);
    friction.freeY = this.w - bodyYield * (this.forceY * steerCos - this.forceX * steerSin);
    this.applyLaw();
    const braking = rimYield * (this.brake + this.drag);
    let rim = this.rimSpeed + rimYield * this.drive;
    let held = rim;
    if (braking > 0 && Math.abs(rim) <= braking + rimYield * friction.capX) {
      // The brake may be strong enough to lock the wheel: try that first.
      friction.freeX = freeU;
      friction.solve();
      held = rim - rimYield * friction.fx;
    }
    if (braking > 0 && Math.abs(held) <= braking) rim = 0;
    else {
      rim -= held > 0 ? braking : -braking;
      friction.freeX = freeU - rim;
      friction.giveX += rimYield;
      friction.solve();
      rim -= rimYield * friction.fx;
    }
    const { fx, fy } = friction;
    this.fx = fx;
    this.fy = fy;
    this.rimSpeed = rim;
    this.slipX = freeU + bodyYield * fx - rim;
    this.slipY = friction.freeY + bodyYield * fy;
    this.forceX = fx * steerCos - fy * steerSin;
    this.forceY = fx * steerSin + fy * steerCos;
  }

  state(): StatePart[] {
    return [
      fields(this, "steerSin", "steerCos", "load", "grip", "rimSpeed", "rolled"),
      fields(this, "fx", "fy", "forceX", "forceY", "slipX", "slipY"),
    ];
  }

  /** The compliance and the cap at the last substep's slip. */
  private applyLaw(): void {
    const { tire, grip, rho, softness } = this;
    const sliding = rho > 1;
    const table = sliding ? tire.tail : tire.compliance;
    const share = sliding ? 1 / rho : rho;
    const sample = (share * SAMPLES) | 0;
    const blend = share * SAMPLES - sample;
    const x = table[2 * sample] + blend * (table[2 * sample + 2] - table[2 * sample]);
    const y = table[2 * sample + 1] + blend * (table[2 * sample + 3] - table[2 * sample + 1]);
    if (sliding) {
      // κ takes over from the two unequal compliances, so a full slide's force opposes it squarely.
      friction.giveX = this.bodyYield + softness * share * share * tire.compliance[2 * SAMPLES];
      friction.giveY = this.bodyYield + softness * share * share * tire.compliance[2 * SAMPLES + 1];
    } else {
      friction.giveX = this.bodyYield + softness * x;
      friction.giveY = this.bodyYield + softness * y;
    }
    friction.capX = grip * (sliding ? x : tire.strengthX);
    friction.capY = grip * (sliding ? y : tire.strengthY);
  }
}
