import { Vector3 } from "../../math/vector.ts";
import { fields, type StatePart, vectorState } from "../../state.ts";
import type { Wheel } from "../../tire/wheel.ts";
import type { Plane } from "./ground.ts";
import type { RigidBody } from "./rigid-body.ts";
import type { Spring } from "./springs.ts";

/** Ground whose normal has less than this along the strut is a wall: the wheel cannot ride up it. */
export const LEAST_UPRIGHT = 0.3;
const RATE_SLACK = 30; // m/s²

/**
 * A wheel on its spring, sliding along the body's z axis. The wheel's shape is a disc of `coreRadius`
 * rounded by `shoulder`. Vectors are in the body's axes.
 */
export class Strut {
  readonly wheel: Wheel;
  spring: Spring;
  coreRadius = 0;
  shoulder = 0;
  /** The hub at full droop: on an undeformed body, and now. */
  readonly restMount = new Vector3();
  readonly mount = new Vector3();

  /** How far the highest ground met so far lifts the wheel from full droop; 0 in the air. */
  lift = 0;
  readonly normal = new Vector3();
  /** An index into `SURFACES`. */
  surface = 0;
  /** The wheel's place on the strut: `lift`, unless the anti-roll bar holds it higher. */
  compression = 0;
  /** The lift that the last `measure` found. */
  measured = 0;

  /** Where the tire touches, and the ground's whole force and torque from there. */
  readonly contact = new Vector3();
  readonly force = new Vector3();
  readonly torque = new Vector3();
  private readonly along = new Vector3();
  private readonly across = new Vector3();
  earlierLift = 0;

  constructor(wheel: Wheel, spring: Spring) {
    this.wheel = wheel;
    this.spring = spring;
  }

  /** Sets `measured` to the lift at which the wheel rests on a plane; −Infinity if it cannot. */
  measure({ normal, height }: Plane): void {
    const { mount, wheel } = this;
    const lean = normal.y * wheel.steerCos - normal.x * wheel.steerSin;
    const reach = this.coreRadius * Math.sqrt(1 - lean * lean) + this.shoulder;
    const above = height + normal.x * mount.x + normal.y * mount.y + normal.z * mount.z;
    this.measured = normal.z > LEAST_UPRIGHT ? (reach - above) / normal.z : -Infinity;
  }

  /** Rests the wheel on a plane if that is the highest ground so far, and says whether it was. */
  meet(plane: Plane): boolean {
    this.measure(plane);
    if (!(this.measured > this.lift)) return false;
    this.lift = this.measured;
    this.normal.copy(plane.normal);
    return true;
  }

  /** The contact point, and the directions along and across the wheel in the ground's plane. */
  findContact(): void {
    const { normal, mount, along, contact, shoulder, coreRadius } = this;
    const { steerSin, steerCos } = this.wheel;
    const lean = normal.y * steerCos - normal.x * steerSin;
    const scale = 1 / Math.sqrt(1 - lean * lean);
    along.x = steerCos * normal.z * scale;
    along.y = steerSin * normal.z * scale;
    along.z = -(steerSin * normal.y + steerCos * normal.x) * scale;
    this.across.cross(normal, along);
    const core = coreRadius * scale;
    contact.x = mount.x - core * (normal.x + lean * steerSin) - shoulder * normal.x;
    contact.y = mount.y - core * (normal.y - lean * steerCos) - shoulder * normal.y;
    contact.z = mount.z + this.lift - (core + shoulder) * normal.z;
  }

  /** The tire's normal force, from the body's velocity and spin halfway through the substep. */
  findLoad(other: Strut, body: RigidBody, velocity: Vector3, spin: Vector3): void {
    const { spring, normal, contact, compression } = this;
    const slant = 1 / normal.z;
    const sinking =
      -slant *
      (normal.x * (velocity.x + spin.y * contact.z - spin.z * contact.y) +
        normal.y * (velocity.y + spin.z * contact.x - spin.x * contact.z) +
        normal.z * (velocity.z + spin.x * contact.y - spin.y * contact.x));
    // A kerb's edge, passed within one substep, would inflate that rate: hold it near the real change.
    const lifted = (this.lift - this.earlierLift) * body.rate;
    const slack = RATE_SLACK * body.h;
    const rate = Math.max(Math.min(sinking, Math.max(lifted, 0) + slack), Math.min(lifted, 0) - slack);
    const depth = Math.min(compression, spring.deepest);
    const otherDepth = Math.min(other.compression, spring.deepest);
    let force = spring.stiffness * depth + spring.bar * (depth - otherDepth);
    let damping = rate * (rate > 0 ? spring.bumpDamping : spring.reboundDamping);
    if (depth > spring.travel) {
      force += spring.stopStiffness * (depth - spring.travel);
      damping +=
        spring.stopDamping * (rate * lifted > 0 ? (Math.abs(rate) < Math.abs(lifted) ? rate : lifted) : 0);
    }
    // On a steep face the strut has leverage over the body, which would make the damper unstable.
    force += damping * (slant > 1.1 ? 1.21 * normal.z * normal.z : 1);
    this.wheel.load = force > 0 && compression === this.lift ? force * slant : 0;
  }

  /** Gives the wheel its contact's velocity, from the body's velocity and spin in its own axes. */
  findContactVelocity(velocity: Vector3, spin: Vector3): void {
    const { contact, along, across } = this;
    const x = velocity.x + spin.y * contact.z - spin.z * contact.y;
    const y = velocity.y + spin.z * contact.x - spin.x * contact.z;
    const z = velocity.z + spin.x * contact.y - spin.y * contact.x;
    this.wheel.u = x * along.x + y * along.y + z * along.z;
    this.wheel.w = x * across.x + y * across.y + z * across.z;
  }

  /** For a wheel in the air: the assists still compare its spin with the car's speed. */
  hang(velocity: Vector3): void {
    this.wheel.u = velocity.x;
    this.wheel.w = 0;
  }

  /** After the tire is solved. */
  sumForce(): void {
    const { force, normal, along, across } = this;
    const { load, fx, fy } = this.wheel;
    force.x = load * normal.x + fx * along.x + fy * across.x;
    force.y = load * normal.y + fx * along.y + fy * across.y;
    force.z = load * normal.z + fx * along.z + fy * across.z;
    this.torque.cross(this.contact, force);
  }

  state(): StatePart[] {
    return [fields(this, "lift", "compression"), vectorState(this.mount)];
  }
}
