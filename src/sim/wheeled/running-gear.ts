import { type Readers, wheelReaders } from "../channels.ts";
import { loadReaders } from "../chassis/loads.ts";
import { GRAVITY } from "../constants.ts";
import type { Controls } from "../controls.ts";
import { atan, atan2, square } from "../math/functions.ts";
import { Vector3 } from "../math/vector.ts";
import type { CarDescription } from "../models/model.ts";
import { fields, type StatePart } from "../state.ts";
import { SLOWEST_ROLL, type Wheel } from "../tire/wheel.ts";
import { gripBySurface } from "../world/surfaces.ts";
import { SlipLimiter, Stability } from "./assists.ts";
import { Axle } from "./axle.ts";
import { Engine } from "./engine.ts";
import type { WheeledSpec } from "./params.ts";
import { Steering } from "./steering.ts";

/** However sensitive to load a tire is, it keeps this share of its grip. */
const LEAST_GRIP = 0.05;

/**
 * Everything between the driver and the road on a wheeled car. Each substep, a model sets `velocity`
 * and calls `steer`, gives each wheel its contact velocity, load and surface, and calls `roll`.
 */
export class RunningGear {
  readonly front = new Axle();
  readonly rear = new Axle();
  readonly wheels: readonly Wheel[] = [this.front.left, this.front.right, this.rear.left, this.rear.right];
  /** The body's velocity in its own axes. */
  readonly velocity = new Vector3();
  /** The surface under each wheel, or −1 for a wheel in the air. */
  readonly surfaces = new Int32Array(4);
  readonly stability = new Stability();
  radius = 0;
  private readonly steering = new Steering();
  private readonly engine = new Engine(this.front, this.rear);
  private readonly limiter = new SlipLimiter();
  private grips: Float64Array = new Float64Array(0);
  private h = 0;
  private quarterWeight = 0;
  private inverseQuarterWeight = 0;
  private equalGrip = false;
  private rollingResistance = 0;
  private restingRearBias = 0;

  /** `tipping` is the body's extra inverse mass at a contact from rolling or pitching, 1/kg. */
  configure(spec: WheeledSpec, { wheelPositions }: CarDescription, h: number, tipping: number): void {
    const { chassis, wheels, assists } = spec;
    this.wheels.forEach((wheel, index) => {
      [wheel.x, wheel.y] = wheelPositions[index];
      // All four wheels act on the same body state at once, so each claims only a quarter of it.
      wheel.bodyYield =
        4 * h * (1 / chassis.mass + (square(wheel.x) + square(wheel.y)) / chassis.yaw_inertia + tipping);
      wheel.rimYield = (h * square(wheels.radius)) / wheels.inertia;
      if (this.radius === 0) return;
      wheel.rimSpeed *= wheels.radius / this.radius;
      wheel.rolled *= wheels.radius / this.radius;
    });
    this.configureAxles(spec);
    this.engine.configure(spec, h);
    this.steering.configure(spec);
    this.limiter.abs = assists.abs;
    this.limiter.tractionControl = assists.traction_control;
    this.stability.strength = assists.stability;
    this.stability.h = h;
    this.grips = gripBySurface(spec.surfaces);
    this.h = h;
    this.radius = wheels.radius;
    this.quarterWeight = (chassis.mass * GRAVITY) / 4;
    this.inverseQuarterWeight = 1 / this.quarterWeight;
    this.equalGrip = chassis.normal_force === "equal";
    this.rollingResistance = wheels.rolling_resistance;
    this.restingRearBias = chassis.mass * GRAVITY * (1 - 2 * chassis.front_weight);
  }

  /** Sets the wheels rolling freely. */
  startRolling(forwardSpeed: number, yawRate: number): void {
    for (const wheel of this.wheels) wheel.rimSpeed = forwardSpeed - yawRate * wheel.y;
    this.engine.engage();
  }

  steer(controls: Controls): void {
    this.steering.turn(this.front, this.rear, controls, this.velocity);
  }

  /** Finds each tire's force, and spins its wheel. */
  roll(controls: Controls): void {
    const { front, rear, limiter } = this;
    this.engine.update(controls, this.velocity);
    for (let index = 0; index < 4; index++) this.prepare(index, controls);
    if (front.clutchForce > 0) front.lockDifferential();
    if (rear.clutchForce > 0) rear.lockDifferential();
    for (let index = 0; index < 4; index++) {
      const wheel = this.wheels[index];
      if (limiter.abs && wheel.brake > 0) limiter.limitBrake(wheel);
      wheel.solve();
      wheel.rolled += wheel.rimSpeed * this.h;
    }
  }

  steerAngle(index: number): number {
    return atan2(this.wheels[index].steerSin, this.wheels[index].steerCos);
  }

  readers(): Readers {
    const { wheels } = this;
    const slip = (wheel: Wheel, speed: number): number =>
      wheel.grip > 0 ? speed / Math.max(Math.abs(wheel.rimSpeed + wheel.slipX), SLOWEST_ROLL) : 0;
    return {
      ...loadReaders(
        (index) => wheels[index].load,
        () => this.restingRearBias,
      ),
      ...wheelReaders("slip_angle", (index) => atan(slip(wheels[index], wheels[index].slipY))),
      ...wheelReaders("slip_ratio", (index) => slip(wheels[index], 0 - wheels[index].slipX)),
      ...wheelReaders("fx", (index) => wheels[index].fx),
      ...wheelReaders("fy", (index) => wheels[index].fy),
      ...wheelReaders("max_fx", (index) => wheels[index].grip * wheels[index].tire.strengthX),
      ...wheelReaders("max_fy", (index) => wheels[index].grip * wheels[index].tire.strengthY),
      ...wheelReaders("spin", (index) => wheels[index].rimSpeed / this.radius),
      ...wheelReaders("steer_angle", (index) => this.steerAngle(index)),
      ...this.engine.readers(),
    };
  }

  state(): StatePart[] {
    const axles = [this.front, this.rear].map((axle) => fields(axle, "turnedTo"));
    return [...this.wheels.flatMap((wheel) => wheel.state()), ...axles, this.engine.gearbox.state()];
  }

  /** One wheel's grip, drive and brake for this substep. */
  private prepare(index: number, controls: Controls): void {
    const { engine } = this;
    const wheel = this.wheels[index];
    const axle = index < 2 ? this.front : this.rear;
    const surface = this.surfaces[index];
    const load = this.equalGrip ? this.quarterWeight : wheel.load;
    const kept = 1 - axle.loadSensitivity * (load * this.inverseQuarterWeight - 1);
    wheel.grip = surface < 0 ? 0 : axle.grip * this.grips[surface] * Math.max(kept, LEAST_GRIP) * load;
    wheel.measureSlip();
    wheel.drive = engine.force * axle.driveShare;
    wheel.brake = controls.brake * axle.brakeForce;
    wheel.drag =
      controls.handbrake * axle.handbrakeForce +
      this.rollingResistance * wheel.load +
      engine.drag * axle.driveShare;
    if (this.limiter.tractionControl && wheel.drive !== 0) this.limiter.limitDrive(wheel);
  }

  private configureAxles({ drive, brakes, tire, steering, chassis }: WheeledSpec): void {
    for (const name of ["front", "rear"] as const) {
      const axle = this[name];
      const shareOf = (frontShare: number): number => (name === "front" ? frontShare : 1 - frontShare) / 2;
      axle.tire.configure(tire[name]);
      axle.turnedTo = Infinity;
      axle.grip = tire[name].grip;
      axle.loadSensitivity = tire[name].load_sensitivity;
      axle.driveShare = shareOf(drive.front_share);
      axle.clutchForce = axle.driveShare > 0 ? (drive.diff_lock * drive.max_force) / 2 : 0;
      axle.brakeForce = brakes.max_force * shareOf(brakes.front_share);
      axle.handbrakeForce = brakes.handbrake_force * shareOf(0);
    }
    this.front.ackermann = (steering.ackermann * chassis.track_width) / (2 * chassis.wheelbase);
  }
}
