import type { RigidBody } from "../body/rigid-body.ts";
import type { Bumps } from "../ground/bumps.ts";
import type { Plane } from "../ground/plane.ts";
import type { SurfaceTable } from "../ground/surface-table.ts";
import { TARMAC } from "../ground/surfaces.ts";
import type { int } from "../math/int.ts";
import { Vector3 } from "../math/vector.ts";
import type { StateArchive } from "../state.ts";
import type { Wheel } from "../wheels/wheel.ts";
import { Spring } from "./springs.ts";

/** Ground whose normal has less than this along the strut is a wall: the wheel cannot ride up it. */
export const LEAST_UPRIGHT = 0.3;
/** How fast the damper's rate may change beyond what two substeps agree on. */
const RATE_SLACK = 30; // m/s²

/**
 * A wheel on its spring, sliding along the body's z axis. The wheel's shape is a disc of `discRadius`
 * rounded by `shoulder`. Vectors are in the body's axes.
 */
export class Strut {
  readonly wheel: Wheel;
  spring = new Spring();
  discRadius = 0;
  shoulder = 0;
  /** The hub at full droop: on an undeformed body, and now. */
  readonly restMount = new Vector3();
  readonly mount = new Vector3();

  /** How far the highest ground met so far lifts the wheel from full droop; 0 in the air. */
  lift = 0;
  previousLift = 0;
  /** Of that ground. */
  readonly normal = new Vector3();
  surface: int = TARMAC;
  /** The wheel's place on the strut: `lift`, unless the anti-roll bar holds it higher. */
  compression = 0;
  /** What `findLiftOn` found. V8 would allocate to return it. */
  planeLift = 0;

  /** Where the tire touches, and the ground's whole force there. */
  readonly contact = new Vector3();
  readonly force = new Vector3();
  /** The wheel's heading, in the ground's plane. */
  private readonly along = new Vector3();
  /** The contact's speed into the ground. */
  private approach = 0;
  /** How fast the wheel is about to rise on the strut, m/s. */
  rising = 0;

  constructor(wheel: Wheel) {
    this.wheel = wheel;
  }

  /** Sets `planeLift` to the lift at which the wheel rests on a plane; −Infinity if it cannot. */
  findLiftOn(plane: Plane): void {
    const { mount, wheel } = this;
    const { normal } = plane;
    const lean = normal.y * wheel.steerCos - normal.x * wheel.steerSin;
    const reach = this.discRadius * Math.sqrt(1 - lean * lean) + this.shoulder;
    const above = plane.height + normal.x * mount.x + normal.y * mount.y + normal.z * mount.z;
    this.planeLift = normal.z > LEAST_UPRIGHT ? (reach - above) / normal.z : -Infinity;
  }

  /** Rests the wheel on a plane if that is the highest ground so far, and says whether it was. */
  restOn(plane: Plane): boolean {
    this.findLiftOn(plane);
    if (!(this.planeLift > this.lift)) return false;
    this.lift = this.planeLift;
    this.normal.copy(plane.normal);
    return true;
  }

  /** Lays a rough surface's bumps on the ground that the wheel rests on. */
  roughen(body: RigidBody, bumps: Bumps, surfaces: SurfaceTable): void {
    const { normal, contact } = this;
    const roughness = surfaces.roughness[this.surface];
    if (this.lift === 0 || roughness === 0) return;
    bumps.sample(body.frame.toWorld(contact.copy(this.mount)).add(body.position));
    this.lift = Math.max(this.lift + roughness * bumps.height, 0);
    const { x, y, z } = body.frame.toLocal(bumps.gradient);
    contact.x = normal.x - roughness * x;
    contact.y = normal.y - roughness * y;
    contact.z = normal.z - roughness * z;
    if (contact.normalize().z > LEAST_UPRIGHT) normal.copy(contact);
  }

  /**
   * Finds the contact, and gives the wheel that point's velocity. The velocities are the body's at the end
   * of the substep, if the last forces went on acting.
   */
  findContact(velocity: Vector3, angularVelocity: Vector3): void {
    const { mount, along, contact, wheel, shoulder } = this;
    const { steerSin, steerCos } = wheel;
    const normalX = this.normal.x;
    const normalY = this.normal.y;
    const normalZ = this.normal.z;
    const lean = normalY * steerCos - normalX * steerSin;
    const scale = 1 / Math.sqrt(1 - lean * lean);
    const disc = this.discRadius * scale;
    const x = mount.x - disc * (normalX + lean * steerSin) - shoulder * normalX;
    const y = mount.y - disc * (normalY - lean * steerCos) - shoulder * normalY;
    const z = mount.z + this.lift - (disc + shoulder) * normalZ;
    const movingX = velocity.x + angularVelocity.y * z - angularVelocity.z * y;
    const movingY = velocity.y + angularVelocity.z * x - angularVelocity.x * z;
    const movingZ = velocity.z + angularVelocity.x * y - angularVelocity.y * x;
    const alongX = steerCos * normalZ * scale;
    const alongY = steerSin * normalZ * scale;
    const alongZ = -(steerSin * normalY + steerCos * normalX) * scale;
    const approach = -(movingX * normalX + movingY * normalY + movingZ * normalZ);
    contact.x = x;
    contact.y = y;
    contact.z = z;
    along.x = alongX;
    along.y = alongY;
    along.z = alongZ;
    this.approach = approach;
    wheel.velocityX = movingX * alongX + movingY * alongY + movingZ * alongZ;
    // Across the wheel is its axle, less the part along the normal.
    wheel.velocityY = (movingY * steerCos - movingX * steerSin + lean * approach) * scale;
  }

  /** For a wheel in the air. The assists still compare its rim's speed with the car's. */
  hang(velocity: Vector3): void {
    this.wheel.velocityX = velocity.x;
    this.wheel.velocityY = 0;
    this.wheel.load = 0;
  }

  /** The tire's normal force. `other` is the axle's other strut. */
  findLoad(other: Strut, body: RigidBody): void {
    const { spring, lift } = this;
    const slant = 1 / this.normal.z;
    // The strut's rate in the coming substep and in the last. A kerb's edge inflates the first, and a step
    // or a retune the second, so the damper takes their mean only as far as they agree.
    const coming = this.approach * slant;
    this.rising = coming;
    const last = (lift - this.previousLift) * body.rate;
    const agreed = coming * last <= 0 ? 0 : Math.abs(coming) < Math.abs(last) ? coming : last;
    const excess = (coming + last) / 2 - agreed;
    const slack = RATE_SLACK * body.h;
    const rate = agreed + (Math.abs(excess) < slack ? excess : excess > 0 ? slack : -slack);
    const depth = Math.min(lift, spring.maxCompression);
    let force = spring.stiffness * depth;
    let damping = rate * (rate > 0 ? spring.bumpDamping : spring.reboundDamping);
    if (spring.barStiffness > 0) {
      force += spring.barStiffness * (depth - Math.min(other.compression, spring.maxCompression));
    }
    if (depth > spring.travel) {
      force += spring.stopStiffness * (depth - spring.travel);
      damping += spring.stopDamping * agreed;
    }
    // On a steep face the strut has leverage over the body, which would make the damper unstable.
    force += slant > 1.1 ? (1.21 * damping) / (slant * slant) : damping;
    this.wheel.load = force > 0 ? force * slant : 0;
  }

  /** A wheel has no mass, so the anti-roll bar lifts it off the ground as far as its own spring allows. */
  findCompression(other: Strut): void {
    const { spring, lift } = this;
    this.compression =
      spring.barStiffness > 0
        ? Math.max(lift, spring.barLift * Math.min(other.lift, spring.maxCompression))
        : lift;
  }

  /** How far the wheel is above its resting place, within the spring's reach. */
  bump(): number {
    return Math.min(this.compression, this.spring.maxCompression) - this.spring.restCompression;
  }

  /** After the tire is solved. */
  sumForce(): void {
    const { force } = this;
    const { load, fx, fy } = this.wheel;
    const { x, y, z } = this.normal;
    const alongX = this.along.x;
    const alongY = this.along.y;
    const alongZ = this.along.z;
    force.x = load * x + fx * alongX + fy * (y * alongZ - z * alongY);
    force.y = load * y + fx * alongY + fy * (z * alongX - x * alongZ);
    force.z = load * z + fx * alongZ + fy * (x * alongY - y * alongX);
  }

  archive(state: StateArchive): void {
    this.lift = state.number(this.lift);
    this.compression = state.number(this.compression);
    state.vector(this.mount);
    state.vector(this.normal);
    this.surface = state.number(this.surface) | 0;
  }
}
