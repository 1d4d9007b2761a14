import type { Readers } from "../channels.ts";
import { GRAVITY } from "../constants.ts";
import { Controls } from "../controls.ts";
import type { Input } from "../input.ts";
import type { Demand, Motion } from "../models/handling.ts";
import { Gearbox } from "../wheeled/gearbox.ts";
import type { WheeledSpec } from "../wheeled/params.ts";
import type { AxleFeel } from "./axle-feel.ts";

/** The shares of each axle's grip that the pedals may use. The rear keeps more, which keeps the car straight. */
const FRONT_USE = 0.98;
const REAR_USE = 0.95;
/** The share of the acceleration that would lift the front wheels. */
const WHEELIE = 0.7;

const NO_PEDALS = new Controls();

/** Turns a wanted force into pedals, within what the tires have left over from cornering. */
export class Pedals {
  private readonly spec: WheeledSpec;
  private readonly front: AxleFeel;
  private readonly rear: AxleFeel;
  /** The brakes stop the wheels too, so they take this many times the force that reaches the road. */
  private readonly spinning: number;
  private readonly gear: (() => number) | undefined;
  /** A copy of the car's, to ask what it would give. */
  private readonly gearbox = new Gearbox();

  constructor(spec: WheeledSpec, front: AxleFeel, rear: AxleFeel, readers: Readers, rollingMass: number) {
    this.spinning = rollingMass / spec.chassis.mass;
    this.spec = spec;
    this.front = front;
    this.rear = rear;
    this.gear = readers.gear;
    if (this.gear) this.gearbox.configure(spec.gearbox, spec.drive.power_kw * 1000, spec.wheels.radius, 1);
  }

  /** `push` is forward and `across` is what the turn needs, both N. A pedal gets at least the share `least` of the grip. */
  press(
    motion: Motion,
    demand: Demand,
    push: number,
    across: number,
    input: Required<Input>,
    least: number,
  ): void {
    const { chassis, drive, brakes } = this.spec;
    const direction = demand.speed < 0 ? -1 : 1;
    const wrongWay = direction * motion.forward < -0.2 * chassis.wheelbase;
    const frontAcross = across * chassis.front_weight;
    const rearAcross = across - frontAcross;
    input.throttle = 0;
    input.brake = 0;
    if (direction * push > 0 && !wrongWay) {
      const clutch = (drive.diff_lock * drive.max_force) / 2;
      const front =
        drive.front_share > 0
          ? this.front.traction(frontAcross, FRONT_USE, least, clutch) / drive.front_share
          : Infinity;
      const rear =
        drive.front_share < 1
          ? this.rear.traction(rearAcross, REAR_USE, least, clutch) / (1 - drive.front_share)
          : Infinity;
      const wheelie =
        (WHEELIE * chassis.mass * GRAVITY * chassis.front_weight * chassis.wheelbase) / chassis.cg_height;
      const force = Math.min(direction * push, front, rear, wheelie);
      input.throttle = (direction * force) / this.fullDrive(Math.abs(motion.forward));
    } else {
      const front =
        brakes.front_share > 0
          ? this.front.braking(frontAcross, FRONT_USE, least) / brakes.front_share
          : Infinity;
      const rear =
        brakes.front_share < 1
          ? this.rear.braking(rearAcross, REAR_USE, least) / (1 - brakes.front_share)
          : Infinity;
      input.brake = Math.min(Math.abs(push), Math.min(front, rear) * this.spinning) / brakes.max_force;
    }
  }

  /** What full throttle gives, N. */
  private fullDrive(speed: number): number {
    const { drive } = this.spec;
    if (!this.gear) return Math.min(drive.max_force, (drive.power_kw * 1000) / speed);
    // At a ground speed of 0 the copy does not change up.
    Object.assign(this.gearbox, { gear: this.gear(), rimSpeed: speed, groundSpeed: 0 });
    this.gearbox.update(NO_PEDALS);
    return Math.min(drive.max_force, this.gearbox.force);
  }
}
