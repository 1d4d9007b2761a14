import { Frame } from "../../math/frame.ts";
import { Quaternion } from "../../math/quaternion.ts";
import { Vector3 } from "../../math/vector.ts";
import { fields, type StatePart, vectorState } from "../../state.ts";

const TOP_SPEED = 1e4; // m/s

/** A body with six degrees of freedom. Its origin is its centre of mass. */
export class RigidBody {
  readonly position = new Vector3();
  readonly rotation = new Quaternion();
  /** Follows `rotation`. */
  readonly frame = new Frame();
  /** In the world's axes. */
  readonly velocity = new Vector3();
  /** Angular velocity, in the body's axes. */
  readonly spin = new Vector3();
  mass = 0;
  inverseMass = 0;
  readonly inertia = new Vector3();
  readonly inverseInertia = new Vector3();
  /** The substep, s, and its inverse. */
  h = 0;
  rate = 0;

  configure(mass: number, roll: number, pitch: number, yaw: number, h: number): void {
    this.mass = mass;
    this.inverseMass = 1 / mass;
    this.inertia.set(roll, pitch, yaw);
    this.inverseInertia.set(1 / roll, 1 / pitch, 1 / yaw);
    this.h = h;
    this.rate = 1 / h;
  }

  /** Moves by a whole substep, or by half of one. */
  move(whole: boolean): void {
    const { position, velocity, rotation, spin } = this;
    const time = whole ? this.h : this.h / 2;
    position.x += velocity.x * time;
    position.y += velocity.y * time;
    position.z += velocity.z * time;
    // tan of half the angle turned, to third order.
    const turn =
      (time / 2) * (1 + (time * time * (spin.x * spin.x + spin.y * spin.y + spin.z * spin.z)) / 12);
    const i = spin.x * turn;
    const j = spin.y * turn;
    const k = spin.z * turn;
    const { x, y, z, w } = rotation;
    rotation.x = x + (w * i + y * k - z * j);
    rotation.y = y + (w * j + z * i - x * k);
    rotation.z = z + (w * k + x * j - y * i);
    rotation.w = w - (x * i + y * j + z * k);
    rotation.normalize();
    this.frame.follow(rotation);
  }

  /** Euler's equations for a substep. Explicit alone they gain energy, so the result is scaled back. */
  precess(): void {
    const { spin, inertia, inverseInertia, h } = this;
    const x = spin.x + h * (inertia.y - inertia.z) * spin.y * spin.z * inverseInertia.x;
    const y = spin.y + h * (inertia.z - inertia.x) * spin.z * spin.x * inverseInertia.y;
    const z = spin.z + h * (inertia.x - inertia.y) * spin.x * spin.y * inverseInertia.z;
    const before = inertia.x * spin.x * spin.x + inertia.y * spin.y * spin.y + inertia.z * spin.z * spin.z;
    const after = inertia.x * x * x + inertia.y * y * y + inertia.z * z * z;
    const scale = after > before ? (2 * before) / (before + after) : 1;
    spin.x = x * scale;
    spin.y = y * scale;
    spin.z = z * scale;
  }

  /** Holds the motion to what a substep can follow. Only absurd values reach this, and it keeps them finite. */
  limitMotion(): void {
    const { velocity, spin } = this;
    const speed = Math.abs(velocity.x) + Math.abs(velocity.y) + Math.abs(velocity.z);
    const turning = Math.abs(spin.x) + Math.abs(spin.y) + Math.abs(spin.z);
    if (speed <= TOP_SPEED && turning <= this.rate) return;
    const slowed = Math.min(TOP_SPEED / speed, 1);
    const calmed = Math.min(this.rate / turning, 1);
    velocity.x *= slowed;
    velocity.y *= slowed;
    velocity.z *= slowed;
    spin.x *= calmed;
    spin.y *= calmed;
    spin.z *= calmed;
  }

  state(): StatePart[] {
    const { position, velocity, spin, frame } = this;
    const vectors = [position, velocity, spin, frame.forward, frame.left, frame.up];
    return [...vectors.map(vectorState), fields(this.rotation, "x", "y", "z", "w")];
  }
}
