import { GRAVITY } from "../constants.ts";
import { NO_SURFACE } from "../ground/surfaces.ts";
import { Angle } from "../math/angle.ts";
import type { int } from "../math/int.ts";
import type { StateArchive } from "../state.ts";
import type { FrictionSolver } from "./friction-solver.ts";
import { TIRE_SAMPLES, type Tire } from "./tire.ts";

/** Slip is measured against at least this rolling speed, m/s, since its ratio has no value at rest. */
const SLOWEST_ROLL = 0.5;
/** Camber thrust is held to this share of the peak force. Above it, the slip curve and the thrust would chatter. */
const MOST_THRUST = 0.5;
/** m/s. It keeps a division by the rolling speed finite. */
const STANDING = 1e-9;

/**
 * A wheel and its contact with the ground. x is along the wheel and y across it.
 *
 * Friction is a constraint on the slip velocity s, softened by a compliance γ that grows with rolling
 * speed: s = −(γ + κ)·F. At rest γ is 0 and the car holds; at speed it is the slip curve; κ is what
 * keeps F inside the traction ellipse. An explicit slip force would instead shake near a standstill.
 */
export class Wheel {
  tire: Tire;
  /** From the centre of mass, forward and left. */
  x = 0;
  y = 0;
  radius = 0;
  /** The substep, s. */
  h = 0;
  /** Speed gained in a substep for each newton, by the body at this contact and by the rim. */
  bodyCompliance = 0;
  rimCompliance = 0;

  // What acts on it in this substep.
  steerSin = 0;
  steerCos = 1;
  /** Radians to the left: what toe adds to the steering, and how far the top leans on the body and on the ground. */
  toe = 0;
  tilt = 0;
  lean = 0;
  /** The contact's velocity, if the forces of the last substep went on acting. */
  velocityX = 0;
  velocityY = 0;
  load = 0;
  surface: int = NO_SURFACE;
  /** μ × load, N. */
  gripForce = 0;
  /** Forces at the road, N. The foot brake's, and all else that resists turning, are limits with no sign. */
  drive = 0;
  brake = 0;
  drag = 0;

  // Results.
  /** Angular velocity × radius, m/s. */
  rimSpeed = 0;
  /** Metres that the rim has turned through. */
  rolled = 0;
  fx = 0;
  fy = 0;
  /** The same force in the unsteered wheel's axes. */
  forceX = 0;
  forceY = 0;
  /** The tread's velocity over the ground; across the wheel, from that at which its lean leaves it without force. */
  slipX = 0;
  slipY = 0;
  camberSlip = 0;
  /** The last substep's slip as a multiple of the peak's. */
  private normalizedSlip = 0;
  /** Rolling speed ÷ `gripForce`, which turns the tire's table into m/s per newton. */
  private complianceScale = 0;
  /** Camber thrust, N; the drag for each m/s by which it moves the slip; and relaxation's a ÷ (1 − a). */
  private thrust = 0;
  private thrustDrag = 0;
  private retention = 0;
  /** For reads. */
  private readonly angle = new Angle();

  constructor(tire: Tire) {
    this.tire = tire;
  }

  /** Keeps the wheel's angle and angular velocity. */
  setRadius(radius: number): void {
    if (this.radius > 0) {
      this.rimSpeed *= radius / this.radius;
      this.rolled *= radius / this.radius;
    }
    this.radius = radius;
  }

  /** Call before `solve`, for all the wheels in a row: the processor then overlaps their slow roots. */
  measureSlip(): void {
    const { tire, gripForce } = this;
    const rolling = Math.abs(this.velocityX);
    const overX = this.slipX * tire.inversePeakX;
    const overY = this.slipY * tire.inversePeakY;
    this.normalizedSlip = Math.sqrt(overX * overX + overY * overY) * (1 / Math.max(rolling, SLOWEST_ROLL));
    this.complianceScale = gripForce > 0 ? rolling / gripForce : 0;
    if (tire.flexes) this.measureFlex();
  }

  solve(friction: FrictionSolver): void {
    const { bodyCompliance, rimCompliance, steerSin, steerCos } = this;
    // Take the last force back out, or the car creeps under any steady push.
    const freeVelocityX = this.velocityX - bodyCompliance * (this.forceX * steerCos + this.forceY * steerSin);
    const freeVelocityY = this.velocityY - bodyCompliance * (this.forceY * steerCos - this.forceX * steerSin);
    friction.freeSlipY = freeVelocityY;
    if (this.normalizedSlip > 1) this.applySlidingLaw(friction);
    else this.applyGrippingLaw(friction);
    if (this.tire.flexes) this.flex(friction);
    const braking = rimCompliance * (this.brake + this.drag);
    let rim = this.rimSpeed + rimCompliance * this.drive;
    let held = rim;
    if (braking > 0 && Math.abs(rim) <= braking + rimCompliance * friction.limitX) {
      // The brake may be strong enough to lock the wheel: try that first.
      friction.freeSlipX = freeVelocityX;
      friction.solve();
      held = rim - rimCompliance * friction.fx;
    }
    if (braking > 0 && Math.abs(held) <= braking) rim = 0;
    else {
      rim -= held > 0 ? braking : -braking;
      friction.freeSlipX = freeVelocityX - rim;
      friction.complianceX += rimCompliance;
      friction.solve();
      rim -= rimCompliance * friction.fx;
    }
    const { fx, fy } = friction;
    this.fx = fx;
    this.fy = fy;
    this.rimSpeed = rim;
    this.rolled += rim * this.h;
    this.slipX = freeVelocityX + bodyCompliance * fx - rim;
    this.slipY = freeVelocityY - this.camberSlip + bodyCompliance * fy;
    this.forceX = fx * steerCos - fy * steerSin;
    this.forceY = fx * steerSin + fy * steerCos;
  }

  /** Turns the steered wheel by its toe. The half angle's tangent gives an exact rotation, with no trigonometry. */
  addToe(): void {
    const { toe, steerSin, steerCos } = this;
    const half = (toe / 2) * (1 + toe * toe * (1 / 12));
    const scale = 1 / (1 + half * half);
    const sin = 2 * half * scale;
    const cos = (1 - half * half) * scale;
    this.steerSin = steerSin * cos + steerCos * sin;
    this.steerCos = steerCos * cos - steerSin * sin;
  }

  steerAngle(): number {
    return this.angle.directionOf(this.steerSin, this.steerCos);
  }

  /** About its axle, rad. */
  rollAngle(): number {
    return this.rolled / this.radius;
  }

  /** One of the quantities that `isTireQuantity` lists. */
  read(quantity: string): number {
    switch (quantity) {
      case "normal_force":
        return this.load;
      case "slip_angle":
        return this.angle.directionOf(
          this.overRollingSpeed(this.camberSlip === 0 ? this.slipY : this.slipY + this.camberSlip),
          1,
        );
      case "slip_ratio":
        return this.overRollingSpeed(0 - this.slipX);
      case "fx":
        return this.fx;
      case "fy":
        return this.fy;
      case "max_fx":
        return this.gripForce * this.tire.peakForceX;
      case "max_fy":
        return this.gripForce * this.tire.peakForceY;
      case "spin":
        return this.rimSpeed / this.radius;
      case "steer_angle":
        return this.steerAngle();
      default:
        return 0;
    }
  }

  archive(state: StateArchive): void {
    this.steerSin = state.number(this.steerSin);
    this.steerCos = state.number(this.steerCos);
    this.load = state.number(this.load);
    this.gripForce = state.number(this.gripForce);
    this.rimSpeed = state.number(this.rimSpeed);
    this.rolled = state.number(this.rolled);
    this.fx = state.number(this.fx);
    this.fy = state.number(this.fy);
    this.forceX = state.number(this.forceX);
    this.forceY = state.number(this.forceY);
    this.slipX = state.number(this.slipX);
    this.slipY = state.number(this.slipY);
    this.camberSlip = state.number(this.camberSlip);
    this.tilt = state.number(this.tilt);
  }

  private overRollingSpeed(slipSpeed: number): number {
    return this.gripForce > 0 ? slipSpeed / Math.max(Math.abs(this.rimSpeed + this.slipX), SLOWEST_ROLL) : 0;
  }

  /**
   * Camber and relaxation, as changes to the constraint across the wheel, so that both stay inside the ellipse and
   * vanish at rest, where γ is 0. A thrust T moves the slip by γ·T. A lag that keeps the share a = e^(−distance ÷
   * length) of the last force F₀ adds c = γ·a ÷ (1 − a) to the compliance, and c·F₀ to the slip.
   */
  private flex(friction: FrictionSolver): void {
    const { thrust, retention } = this;
    const compliance = friction.complianceY - this.bodyCompliance;
    const lag = compliance * retention;
    this.camberSlip = compliance * thrust;
    friction.complianceY += lag;
    friction.freeSlipY -= this.camberSlip + lag * this.fy;
    // A thrust along the slip does work, which the wheel pays for as rolling drag.
    this.drag += this.camberSlip * this.thrustDrag;
  }

  /** What `flex` needs, worked out beside `measureSlip` for the same reason. */
  private measureFlex(): void {
    const { tire } = this;
    const rolling = Math.max(Math.abs(this.velocityX), STANDING);
    const inverseRolling = 1 / rolling;
    const most = MOST_THRUST * this.gripForce * tire.peakForceY;
    const thrust = tire.camberStiffness * this.load * this.lean;
    this.thrust = thrust > most ? most : Math.max(thrust, -most);
    this.thrustDrag = (this.thrust * inverseRolling) / 2;
    // Lengths rolled in this substep. At a walk the carcass would be a spring with no damper, so the length is
    // at most speed² ÷ g.
    const x = this.h * Math.max(rolling * tire.inverseRelaxation, GRAVITY * inverseRolling);
    this.retention = 1 / (x * (1 + x * (1 / 2 + x * (1 / 6 + x * (1 / 24)))));
  }

  /** Up to the peak: the compliance at the last substep's slip, and the peak as the limit. */
  private applyGrippingLaw(friction: FrictionSolver): void {
    const { tire, gripForce, bodyCompliance, complianceScale } = this;
    const table = tire.compliance;
    const position = this.normalizedSlip * TIRE_SAMPLES;
    const sample: int = position | 0;
    const blend = position - sample;
    const x = table[2 * sample] + blend * (table[2 * sample + 2] - table[2 * sample]);
    const y = table[2 * sample + 1] + blend * (table[2 * sample + 3] - table[2 * sample + 1]);
    friction.complianceX = bodyCompliance + complianceScale * x;
    friction.complianceY = bodyCompliance + complianceScale * y;
    friction.limitX = gripForce * tire.peakForceX;
    friction.limitY = gripForce * tire.peakForceY;
  }

  /** Past the peak: the limit at the last substep's slip. */
  private applySlidingLaw(friction: FrictionSolver): void {
    const { tire, gripForce, bodyCompliance } = this;
    const table = tire.slidingForce;
    const share = 1 / this.normalizedSlip;
    const sample: int = (share * TIRE_SAMPLES) | 0;
    const blend = share * TIRE_SAMPLES - sample;
    const x = table[2 * sample] + blend * (table[2 * sample + 2] - table[2 * sample]);
    const y = table[2 * sample + 1] + blend * (table[2 * sample + 3] - table[2 * sample + 1]);
    // κ takes over from the two unequal compliances, so a full slide's force opposes it squarely.
    const fading = this.complianceScale * share * share;
    friction.complianceX = bodyCompliance + fading * tire.compliance[2 * TIRE_SAMPLES];
    friction.complianceY = bodyCompliance + fading * tire.compliance[2 * TIRE_SAMPLES + 1];
    friction.limitX = gripForce * x;
    friction.limitY = gripForce * y;
  }
}

/** Whether `Wheel.read` knows a quantity. */
export function isTireQuantity(quantity: string): boolean {
  switch (quantity) {
    case "normal_force":
    case "slip_angle":
    case "slip_ratio":
    case "fx":
    case "fy":
    case "max_fx":
    case "max_fy":
    case "spin":
    case "steer_angle":
      return true;
    default:
      return false;
  }
}
