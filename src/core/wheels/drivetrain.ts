import type { WheeledSpec } from "../../schema/wheeled/params.ts";
import type { TireSpec } from "../../schema/wheeled/tire.ts";
import type { Geometry } from "../body/geometry.ts";
import type { MassProperties } from "../body/mass-properties.ts";
import { GRAVITY } from "../constants.ts";
import type { Controls } from "../controls.ts";
import { SurfaceDrag } from "../ground/surface-drag.ts";
import type { SurfaceTable } from "../ground/surface-table.ts";
import { NO_SURFACE } from "../ground/surfaces.ts";
import { square } from "../math/functions.ts";
import type { int } from "../math/int.ts";
import { Vector3 } from "../math/vector.ts";
import type { StateArchive } from "../state.ts";
import { SlipLimiter, StabilityControl } from "./assists.ts";
import { Axle } from "./axle.ts";
import { alignmentOfAxle, driveShareOfAxle, tireOfAxle } from "./axle-specs.ts";
import { Engine } from "./engine.ts";
import { FrictionSolver } from "./friction-solver.ts";
import { Steering } from "./steering.ts";
import { Tire } from "./tire.ts";
import type { TireCache } from "./tire-cache.ts";
import type { Wheel } from "./wheel.ts";

/** However sensitive to load a tire is, it keeps this share of its grip. */
const LEAST_GRIP = 0.05;
/** An axle that steers by less than this share turns its wheels alike. */
const LEAST_STEER = 1e-6;

/**
 * Everything between the driver and the road on a wheeled car. Each substep, a model sets `velocity`
 * and calls `steer`, gives each wheel its contact velocity, load and surface, and calls `solve`.
 */
export class Drivetrain {
  /** The front, the rear, and any further ones, which share the rear's brakes equally. */
  readonly axles: readonly Axle[];
  readonly wheels: readonly Wheel[];
  /** The body's velocity in its own axes. */
  readonly velocity = new Vector3();
  readonly engine: Engine;
  readonly stability = new StabilityControl();
  /** How much more the rear axles carry than the front one, at rest; N. */
  restingRearBias = 0;
  readonly surfaceDrag: SurfaceDrag;
  private readonly steering = new Steering();
  private readonly limiter = new SlipLimiter();
  private readonly friction = new FrictionSolver();
  private readonly surfaces: SurfaceTable;
  private readonly tires: TireCache;
  private h = 0;
  /** A wheel's even share of the weight, N, and the inverse of that share of the spec's weight. */
  private evenLoad = 0;
  private inverseNominalLoad = 0;
  private equalGrip = false;
  private rollingResistance = 0;

  constructor(axleCount: int, surfaces: SurfaceTable, tires: TireCache) {
    const axles = new Array<Axle>(axleCount);
    const wheels = new Array<Wheel>(2 * axleCount);
    for (let index: int = 0; index < axleCount; index++) {
      axles[index] = new Axle();
      wheels[2 * index] = axles[index].left;
      wheels[2 * index + 1] = axles[index].right;
    }
    this.surfaces = surfaces;
    this.tires = tires;
    this.surfaceDrag = new SurfaceDrag(wheels.length);
    this.axles = axles;
    this.wheels = wheels;
    this.engine = new Engine(axles);
  }

  /** `tipping` is the body's extra inverse mass at a contact from rolling or pitching, 1/kg. */
  configure(spec: WheeledSpec, geometry: Geometry, h: number, tipping: number): void {
    const { chassis, assists } = spec;
    const count: int = this.wheels.length;
    for (let index: int = 0; index < count; index++) {
      const wheel = this.wheels[index];
      wheel.x = geometry.wheels[index].x;
      wheel.y = geometry.wheels[index].y;
      wheel.h = h;
      wheel.setRadius(geometry.radiusOf(index));
      wheel.rimCompliance = (h * square(wheel.radius)) / spec.wheels.inertia;
    }
    const driveRadius = this.driveRadius(spec);
    for (let index: int = 0; index < this.axles.length; index++) {
      this.configureAxle(spec, geometry, index);
      this.axles[index].driveShare *= driveRadius / this.axles[index].left.radius;
    }
    this.engine.configure(spec, driveRadius, h);
    this.steering.configure(spec);
    this.limiter.abs = assists.abs;
    this.limiter.tractionControl = assists.traction_control;
    this.stability.strength = assists.stability;
    this.stability.h = h;
    this.surfaces.configure(spec);
    this.surfaceDrag.stepRate = spec.step_rate;
    this.h = h;
    this.shareMass(chassis.mass, chassis.yaw_inertia, tipping);
    this.inverseNominalLoad = 1 / this.evenLoad;
    this.equalGrip = chassis.normal_force === "equal";
    this.rollingResistance = spec.wheels.rolling_resistance;
    this.restingRearBias = chassis.mass * GRAVITY * (1 - 2 * chassis.front_weight);
  }

  /** After `configure`, for a body whose mass is not the spec's. */
  carry(weight: MassProperties, tipping: number): void {
    for (const wheel of this.wheels) {
      wheel.x -= weight.center.x;
      wheel.y -= weight.center.y;
    }
    this.shareMass(weight.mass, weight.inertia.z, tipping);
  }

  /** Sets the wheels rolling freely. */
  startRolling(forwardSpeed: number, yawRate: number): void {
    for (const wheel of this.wheels) wheel.rimSpeed = forwardSpeed - yawRate * wheel.y;
    for (const axle of this.axles) if (axle.toe !== 0) axle.steer();
    this.engine.engage();
  }

  steer(controls: Controls): void {
    this.steering.turn(this.axles, controls, this.velocity);
  }

  /** Finds each tire's force, and turns its wheel. */
  solve(controls: Controls): void {
    const { axles, limiter, friction } = this;
    this.engine.update(controls, this.velocity);
    for (let index: int = 0; index < axles.length; index++) this.prepare(axles[index], controls);
    for (let index: int = 0; index < axles.length; index++) {
      const { left, right } = axles[index];
      if (limiter.abs && left.brake > 0) {
        limiter.limitBrake(left);
        limiter.limitBrake(right);
      }
      left.solve(friction);
      right.solve(friction);
    }
  }

  /** After a step: slows the wheels by the surfaces' drag, and says whether the body must be slowed with them. */
  applySurfaceDrag(): boolean {
    const { wheels, surfaceDrag } = this;
    for (let index: int = 0; index < wheels.length; index++) surfaceDrag.under[index] = wheels[index].surface;
    if (!surfaceDrag.update(this.surfaces)) return false;
    for (let index: int = 0; index < wheels.length; index++) wheels[index].rimSpeed *= surfaceDrag.kept.value;
    return true;
  }

  archive(state: StateArchive): void {
    for (const axle of this.axles) axle.archive(state);
    this.engine.gearbox.archive(state);
  }

  /** Both wheels' grip, drive and brakes for this substep. */
  private prepare(axle: Axle, controls: Controls): void {
    const { engine, limiter, rollingResistance } = this;
    const { left, right, differential, driveShare } = axle;
    const drive = engine.force * driveShare;
    const brake = controls.brake * axle.brakeForce;
    const handbrake = controls.handbrake * axle.handbrakeForce;
    const engineDrag = engine.drag * driveShare;
    left.drive = drive;
    right.drive = drive;
    left.brake = brake;
    right.brake = brake;
    left.drag = handbrake + rollingResistance * left.load + engineDrag;
    right.drag = handbrake + rollingResistance * right.load + engineDrag;
    this.findGrip(left);
    this.findGrip(right);
    if (limiter.tractionControl && drive !== 0) {
      limiter.limitDrive(left);
      limiter.limitDrive(right);
    }
    if (!differential.locks) return;
    differential.engineBraking = 2 * engine.drag * driveShare;
    differential.lock(left, right);
  }

  private findGrip(wheel: Wheel): void {
    const { tire, surface } = wheel;
    const load = this.equalGrip ? this.evenLoad : wheel.load;
    const share = Math.max(1 - tire.loadSensitivity * (load * this.inverseNominalLoad - 1), LEAST_GRIP);
    wheel.gripForce = surface === NO_SURFACE ? 0 : tire.grip * this.surfaces.grip[surface] * share * load;
    wheel.measureSlip();
  }

  /** All the wheels act on the same body state at once, so each claims only its share of the mass. */
  private shareMass(mass: number, yawInertia: number, tipping: number): void {
    const count: int = this.wheels.length;
    for (const wheel of this.wheels) {
      const inverseMass = 1 / mass + (square(wheel.x) + square(wheel.y)) / yawInertia + tipping;
      wheel.bodyCompliance = count * this.h * inverseMass;
    }
    this.evenLoad = (mass * GRAVITY) / count;
  }

  private configureAxle(spec: WheeledSpec, geometry: Geometry, index: int): void {
    const { brakes } = spec;
    const axle = this.axles[index];
    axle.setTire(this.tireOf(tireOfAxle(spec, index)));
    axle.align(alignmentOfAxle(spec, index));
    axle.driveShare = driveShareOfAxle(spec, index) / 2;
    axle.differential.configure(spec, axle.driveShare > 0);
    axle.brakeForce = brakes.max_force * this.brakeShare(index, brakes.front_share);
    axle.handbrakeForce = brakes.handbrake_force * this.brakeShare(index, 0);
    axle.steerShare = index < 2 ? 1 - index : spec.axle[index - 2].steer;
    // An axle that steers by a share of the front's angle is that share of the wheelbase from the turn's centre.
    const reach = axle.steerShare * spec.chassis.wheelbase;
    const track = geometry.trackOf(2 * index);
    axle.ackermann =
      Math.abs(axle.steerShare) > LEAST_STEER ? (spec.steering.ackermann * track) / (2 * reach) : 0;
  }

  private tireOf(spec: TireSpec): Tire {
    const known = this.tires.find(spec);
    if (known !== undefined) return known;
    const tire = new Tire();
    tire.configure(spec);
    this.tires.keep(spec, tire);
    return tire;
  }

  /** The radius at which the engine's torque gives the sum of the forces at the road. */
  private driveRadius(spec: WheeledSpec): number {
    const front = this.axles[0].left.radius;
    const rear = this.axles[1].left.radius;
    const share = spec.drive.front_share;
    return front === rear ? front : 1 / (share / front + (1 - share) / rear);
  }

  /** What one wheel of an axle gets of a total, when the front axle gets `frontShare`. */
  private brakeShare(axle: int, frontShare: number): number {
    return axle === 0 ? frontShare / 2 : (1 - frontShare) / (this.wheels.length - 2);
  }
}
