import { Ray } from "../core/ground/ray.ts";
import { Angle } from "../core/math/angle.ts";
import { atan2, hypot } from "../core/math/functions.ts";
import { Vector3 } from "../core/math/vector.ts";
import { type DrivenCar, terrainOf } from "./driven-car.ts";
import { castDown, riseOf } from "./ground-rays.ts";
import { type Handling, Motion } from "./handling/handling.ts";
import { readsGround } from "./riding.ts";
import { Slope } from "./slope.ts";
import type { Terrain } from "./terrain.ts";

/** Below about this many car lengths a second, the heading says more than the velocity of where it goes. */
const CREEP = 0.1;

const CHANNELS = ["x", "y", "z", "roll", "pitch", "yaw", "vx", "vy", "yaw_rate", "airborne"] as const;
type Readers = Record<(typeof CHANNELS)[number], () => number>;

/** Reads a car, until it is retuned or put down afresh. Position is that of the centre of mass. */
export class Sensors {
  readonly motion = new Motion();
  x = 0;
  y = 0;
  readonly heading = new Angle();
  /** The direction of travel, on the map. */
  readonly courseAngle = new Angle();
  /** Of the ground under the car, in that direction. It stays level for a car that drives by the map alone. */
  readonly slope = new Slope();
  readonly readsGround: boolean;
  readonly terrain: Terrain;
  readonly read: Readers;
  private readonly car: DrivenCar;
  private readonly floats: boolean;
  private readonly point = new Vector3();
  private readonly ray = new Ray();

  constructor(car: DrivenCar, { floats = false }: Handling) {
    this.floats = floats;
    this.car = car;
    this.terrain = terrainOf(car);
    this.readsGround = readsGround(car);
    this.motion.amongHills = this.readsGround;
    this.read = Object.fromEntries(CHANNELS.map((name) => [name, car.reader(name)])) as Readers;
  }

  update(): void {
    const { motion, read, heading } = this;
    const { centerOfMass } = this.car.description;
    heading.set(read.yaw());
    this.x = read.x() + centerOfMass[0] * heading.cos - centerOfMass[1] * heading.sin;
    this.y = read.y() + centerOfMass[0] * heading.sin + centerOfMass[1] * heading.cos;
    this.setVelocity(read.vx(), read.vy());
    motion.yawRate = read.yaw_rate();
    this.courseAngle.set(heading.radians + motion.slip);
    const surface = this.readsGround ? this.readGround() : this.surfaceAt(this.x, this.y);
    motion.grip = this.terrain.gripOf(this.car.spec, surface);
    motion.drag = this.terrain.dragOf(this.car.spec, surface);
  }

  /** The surface at a point of the map. */
  surfaceAt(x: number, y: number): number {
    return this.terrain.surfaceAt(this.point.set(x, y, 0));
  }

  private setVelocity(forward: number, left: number): void {
    const { motion } = this;
    motion.forward = forward;
    motion.left = left;
    motion.speed = hypot(forward, left);
    motion.reversing = !this.floats && forward < -Math.abs(left);
    const creep = Math.max(CREEP * this.car.description.length - motion.speed, 0);
    motion.slip = motion.reversing ? 0 : atan2(left, forward + creep);
  }

  /** Finds the slope, turns the motion from the map's into that along the ground, and gives the surface. */
  private readGround(): number {
    const { motion, ray, slope, heading, courseAngle, terrain } = this;
    motion.airborne = this.read.airborne() === 1;
    if (castDown(terrain, ray, this.x, this.y, this.read.z()) === -Infinity) {
      slope.set(0, 0);
      return terrain.surface;
    }
    if (!motion.airborne) {
      const toLeft = riseOf(ray, -heading.sin, heading.cos);
      const { gradeSin, gradeCos, bankCos } = slope.set(riseOf(ray, heading.cos, heading.sin), toLeft);
      this.setVelocity(motion.forward / gradeCos + gradeSin * toLeft * motion.left, motion.left / bankCos);
      motion.yawRate = this.car.vehicle.read("body_yaw_rate");
    }
    slope.set(riseOf(ray, courseAngle.cos, courseAngle.sin), riseOf(ray, -courseAngle.sin, courseAngle.cos));
    return ray.surface;
  }
}
