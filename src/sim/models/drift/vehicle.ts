import type { Readers } from "../../channels.ts";
import { describeChassis } from "../../chassis/describe.ts";
import { WheellessVehicle } from "../../chassis/wheelless-vehicle.ts";
import { DEGREE } from "../../constants.ts";
import type { Controls } from "../../controls.ts";
import { Angle } from "../../math/angle.ts";
import { exp } from "../../math/functions.ts";
import { fields, type StatePart } from "../../state.ts";
import type { World } from "../../world/world.ts";
import type { GroundMotion, Vehicle } from "../model.ts";
import type { DriftSpec } from "./params.ts";

/** How fast the nose settles at the hold angle, 1/s. */
const HOLD_RATE = 7;
/** A stick nearer the centre than this picks no side for a held drift. */
const SIDE_THRESHOLD = 0.05;

const course = new Angle();

/** Two angles: where the car points, and where it goes. */
export class DriftVehicle extends WheellessVehicle implements Vehicle<DriftSpec> {
  /** Along the course, without the boost; negative in reverse. */
  speed = 0;
  /** The heading less the course, rad. */
  gap = 0;
  drifting = 0;
  /** The side that a held drift is locked to: 1 left, −1 right, 0 none. */
  side = 0;
  charge = 0;
  /** The speed that the boost started at, and the share of it that is left. */
  boostStart = 0;
  boostLeft = 0;
  private params: DriftSpec["drift"];
  private h = 0;
  private holdBlend = 0;

  constructor(spec: DriftSpec, world: World) {
    super(world, describeChassis(spec.chassis));
    this.params = spec.drift;
    this.configure(spec);
  }

  configure(spec: DriftSpec): void {
    this.chassis.configure(spec, describeChassis(spec.chassis));
    this.params = spec.drift;
    this.h = 1 / spec.step_rate;
    this.holdBlend = 1 - exp(-HOLD_RATE * this.h);
  }

  override place(motion: GroundMotion): void {
    super.place(motion);
    this.adoptVelocity();
  }

  step(controls: Controls): void {
    const { chassis } = this;
    const { body } = chassis;
    chassis.beginStep();
    this.chargeBoost(controls);
    if (this.side === 0) this.steerNose(controls);
    else this.steerHeldDrift(controls);
    this.drive(controls);
    body.heading.radians += body.yawRate * this.h;
    body.heading.resolve();
    course.radians = body.heading.radians - this.gap;
    course.resolve();
    const speed = this.speed + this.boostStart * this.boostLeft;
    body.velocityX = speed * course.cos;
    body.velocityY = speed * course.sin;
    chassis.steer = controls.steer;
    if (chassis.glide()) this.adoptVelocity();
  }

  override readers(): Readers {
    return {
      ...super.readers(),
      drifting: () => this.drifting,
      boost: () => (this.boostStart * this.boostLeft > 0 ? 1 : 0),
      boost_charge: () => this.charge,
      boost_speed: () => this.boostStart * this.boostLeft,
    };
  }

  override state(): StatePart[] {
    const own = fields(this, "speed", "gap", "drifting", "side", "charge", "boostStart", "boostLeft");
    return [...super.state(), own];
  }

  private chargeBoost({ handbrake, stick }: Controls): void {
    const { params, h } = this;
    const drifting = handbrake > 0.5 && this.speed + this.boostStart * this.boostLeft > 1;
    this.boostLeft = Math.max(this.boostLeft - h / params.boost_time, 0);
    if (drifting) {
      this.charge = Math.min(this.charge + h / params.boost_charge_time, 1);
    } else if (this.drifting === 1) {
      const earned = params.boost_speed * this.charge;
      // A tap during a boost must not cut it short.
      if (earned > this.boostStart * this.boostLeft && params.boost_time > 0) {
        this.boostStart = earned;
        this.boostLeft = 1;
      }
      this.charge = 0;
    }
    this.drifting = drifting ? 1 : 0;
    if (!drifting || params.hold_angle === 0) this.side = 0;
    else if (this.side === 0 && Math.abs(stick) > SIDE_THRESHOLD) this.side = stick > 0 ? 1 : -1;
  }

  private steerNose({ steer }: Controls): void {
    const { params, h } = this;
    const { body, grip } = this.chassis;
    // The turn fades out below 1 m/s.
    const fade = Math.min(Math.abs(this.speed + this.boostStart * this.boostLeft), 1);
    body.yawRate = steer * params.turn_rate * DEGREE * fade;
    let gap = this.gap + body.yawRate * h;
    if (Math.abs(gap) > Math.PI) gap -= 2 * Math.PI * Math.round(gap / (2 * Math.PI));
    const catchUp = (this.drifting === 1 ? params.drift_catch_up : params.grip_catch_up) * DEGREE * grip * h;
    const left = Math.min(Math.max(Math.abs(gap) - catchUp, 0), params.max_drift_angle * DEGREE);
    this.gap = gap < 0 ? -left : left;
  }

  private steerHeldDrift({ steer }: Controls): void {
    const { params, side } = this;
    const { body, grip } = this.chassis;
    const tightness = (1 + steer * side) / 2;
    const pathRate = params.wide_turn_rate + tightness * (params.tight_turn_rate - params.wide_turn_rate);
    const restingGap = side * Math.min(params.hold_angle, params.max_drift_angle) * DEGREE;
    const swing = (restingGap - this.gap) * this.holdBlend;
    this.gap += swing;
    body.yawRate = side * pathRate * DEGREE * grip + swing / this.h;
  }

  private drive({ throttle, brake, driveScale }: Controls): void {
    const { params, h } = this;
    const shortfall = throttle * params.max_speed - this.speed;
    // The surface and the drive scale change how hard it pulls, not the speed that it settles at.
    const pull = shortfall * throttle > 0 ? driveScale * this.chassis.grip : 1;
    let speed = this.speed + shortfall * Math.min((params.acceleration * pull * h) / params.max_speed, 1);
    const scrub = this.drifting * params.drift_scrub * Math.abs(this.speed);
    const loss = (params.braking * brake + scrub) * h;
    speed -= Math.min(Math.max(speed, -loss), loss);
    this.speed = speed;
  }

  /** Takes its speed and course from the body's velocity, after something else has set that. */
  private adoptVelocity(): void {
    const { heading, velocityX, velocityY } = this.chassis.body;
    const forward = velocityX * heading.cos + velocityY * heading.sin;
    const right = velocityX * heading.sin - velocityY * heading.cos;
    const direction = forward < 0 && this.drifting === 0 ? -1 : 1;
    course.cos = forward * direction;
    course.sin = right * direction;
    course.measure();
    this.gap = course.radians;
    const speed = Math.sqrt(forward * forward + right * right);
    if (direction < 0 || speed < this.boostStart * this.boostLeft) this.boostLeft = 0;
    this.speed = direction * speed - this.boostStart * this.boostLeft;
  }
}
