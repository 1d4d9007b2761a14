/** Methods change the vector in place. They take no bare numbers inside steps: see `angle.ts`. */
export class Vector3 {
  x = 0;
  y = 0;
  z = 0;

  /** For set-up. */
  set(x: number, y: number, z: number): this {
    this.x = x;
    this.y = y;
    this.z = z;
    return this;
  }

  copy(other: Vector3): this {
    this.x = other.x;
    this.y = other.y;
    this.z = other.z;
    return this;
  }

  clear(): this {
    this.x = 0;
    this.y = 0;
    this.z = 0;
    return this;
  }

  add(other: Vector3): this {
    this.x += other.x;
    this.y += other.y;
    this.z += other.z;
    return this;
  }

  subtract(other: Vector3): this {
    this.x -= other.x;
    this.y -= other.y;
    this.z -= other.z;
    return this;
  }

  /** Becomes a × b. */
  cross(a: Vector3, b: Vector3): this {
    const x = a.y * b.z - a.z * b.y;
    const y = a.z * b.x - a.x * b.z;
    this.z = a.x * b.y - a.y * b.x;
    this.x = x;
    this.y = y;
    return this;
  }

  /** The zero vector stays zero. */
  normalize(): this {
    const scale = 1 / (Math.sqrt(this.x * this.x + this.y * this.y + this.z * this.z) || 1);
    this.x *= scale;
    this.y *= scale;
    this.z *= scale;
    return this;
  }
}

type Components = Pick<Vector3, "x" | "y" | "z">;

/** For set-up and reads. */
export const dot = (a: Components, b: Components): number => a.x * b.x + a.y * b.y + a.z * b.z;
