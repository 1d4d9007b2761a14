import type { Readers } from "../channels.ts";
import { DEGREE, GRAVITY } from "../constants.ts";
import type { Input } from "../input.ts";
import { atan, atan2, clamp, hypot, tan } from "../math/functions.ts";
import type { Demand, Handling, Motion } from "../models/handling.ts";
import type { WheeledSpec } from "../wheeled/params.ts";
import { COUNTERSTEER_SPEED, FALLOFF_SPEED } from "../wheeled/steering.ts";
import { AxleFeel } from "./axle-feel.ts";
import { Balance, CORNER_USE, type Stance } from "./balance.ts";
import { steerDelay } from "./nose.ts";
import { Pedals } from "./pedals.ts";

/** How fast the yaw rate is corrected, in units of √(g ÷ wheelbase), which is 1.9/s for a car. */
const YAW_GAIN = 6;
/** The rear's slip angle is corrected this share as fast. */
const SLIP_GAIN = 0.25;
/** The share of its slip angle that a Coulomb front tire keeps from step to step. */
const SLIP_KEPT = 0.75;
/** The inner wheels are about to lift when they have this share of the outer ones' grip. */
const LIGHT_SIDE = 0.08;

/** Above this lock the front tires scrub more than they turn. */
const USEFUL_LOCK = 45 * DEGREE;
/** A scripted drift holds the tail out this far, and takes this share of the usual cornering. */
const DRIFT_ANGLE = 16 * DEGREE;
const DRIFT_CORNERING = 0.8;

/**
 * Drives a car with tires. The front wheels point along the way that they would travel in the turn asked
 * for, plus the slip angle that gives its force. That way follows the tail, so a slide is steered into.
 */
export class WheeledHandling implements Handling {
  readonly turnRadius: number;
  readonly topSpeed = Number.MAX_VALUE;
  private readonly spec: WheeledSpec;
  private readonly stance: Stance;
  private readonly balance: Balance;
  private readonly front: AxleFeel;
  private readonly rear: AxleFeel;
  private readonly pedals: Pedals;
  /** From the centre of mass to each axle, m. */
  private readonly toFront: number;
  private readonly toRear: number;
  /** 1/s */
  private readonly yawGain: number;
  /** Below this speed, slip means little and steering is geometry; m/s. */
  private readonly walking: number;

  constructor(spec: WheeledSpec, stance: Stance, readers: Readers, slope: number) {
    const { wheelbase, front_weight } = spec.chassis;
    this.spec = spec;
    this.stance = stance;
    this.balance = new Balance(spec, stance, slope);
    this.front = new AxleFeel(spec.tire.front, readers, "f");
    this.rear = new AxleFeel(spec.tire.rear, readers, "r");
    this.pedals = new Pedals(spec, this.front, this.rear, readers, this.balance.rollingMass);
    this.toRear = wheelbase * front_weight;
    this.toFront = wheelbase - this.toRear;
    this.yawGain = Math.min(YAW_GAIN * Math.sqrt(GRAVITY / wheelbase), spec.step_rate / 2);
    this.walking = 0.4 * Math.sqrt(GRAVITY * wheelbase);
    this.turnRadius = 1.1 * hypot(wheelbase / tan(Math.min(this.lock(0), USEFUL_LOCK)), this.toRear);
  }

  lag(speed: number, grip: number): number {
    // The centre of mass is ahead of the rear axle, so it starts to turn before the axle does.
    return 0.85 * this.slipLag(speed, grip) - this.toRear / Math.max(speed, this.walking);
  }

  settling(speed: number): number {
    return 1.5 * this.slipLag(speed, 1) + 2 / this.yawGain + 0.2 * steerDelay(this.spec) + this.stance.sway;
  }

  agility(speed: number, grip: number): number {
    const { chassis, tire } = this.spec;
    const byWheel = (0.6 * speed * this.lock(speed)) / (steerDelay(this.spec) * chassis.wheelbase);
    const frontGrip = grip * tire.front.grip * GRAVITY * chassis.mass * chassis.front_weight;
    return Math.min(byWheel, (0.3 * frontGrip * this.toFront) / chassis.yaw_inertia);
  }

  curvature(speed: number, grip: number, drifting: boolean): number {
    const across = this.balance.cornering(speed, grip) * (drifting ? DRIFT_CORNERING : 1);
    // The lock must cover the turn's geometry, and the front's slip beyond the rear's.
    const understeer = Math.max(1.5 * this.front.compliance - this.rear.compliance, 0) / across;
    const byLock =
      tan(Math.min(0.95 * this.lock(speed), 1.5)) /
      (this.spec.chassis.wheelbase + understeer * speed * speed);
    return Math.min(across / (speed * speed), byLock) || 0;
  }

  braking(speed: number, curvature: number, grip: number): number {
    return this.balance.braking(speed, speed * speed * Math.abs(curvature), grip);
  }

  control(motion: Motion, demand: Demand, input: Required<Input>): void {
    const { chassis, wheels } = this.spec;
    const { speed } = motion;
    this.front.update();
    this.rear.update();
    // A car that is much too fast gets back sooner by giving some of its grip to the brakes.
    const forBrakes = demand.speed > 0 ? clamp(2 * (speed / demand.speed - 1.15), 0, 0.7) : 0;
    const grip =
      (Math.sqrt(1 - forBrakes * forBrakes) * this.balance.cornering(speed, motion.grip)) / CORNER_USE;
    const most = (grip * this.footing()) / (speed * speed);
    const curvature = clamp(demand.curvature, -most, most) || 0;
    const across = chassis.mass * speed * speed * curvature;
    input.handbrake = 0;
    if (motion.reversing || demand.speed < 0) {
      input.steer =
        motion.reversing === demand.speed < 0 ? atan(chassis.wheelbase * curvature) / this.lock(speed) : 0;
    } else this.steer(motion, demand, curvature, input);
    const scrub = Math.abs(across * this.front.slipFor(across * chassis.front_weight));
    const resistance =
      chassis.mass * (this.balance.drag * speed * speed + wheels.rolling_resistance * GRAVITY) + scrub;
    const push =
      this.balance.rollingMass * demand.acceleration + (demand.speed < 0 ? -resistance : resistance);
    // At a walk, sideways force is only scrub, and it takes throttle to get through that.
    const forLaunch = 0.8 * (1 - speed / this.walking);
    this.pedals.press(motion, demand, push, across, input, Math.max(forBrakes, forLaunch));
  }

  /** The share of its cornering that a car may use, which falls as its inner wheels go light. */
  private footing(): number {
    const { front, rear } = this;
    const inner = (front.weaker + rear.weaker) / (front.stronger + rear.stronger);
    return this.stance.rolls && inner < LIGHT_SIDE ? 0.6 + (0.4 * inner) / LIGHT_SIDE : 1;
  }

  /** How long the rear tires take to build their slip, s. */
  private slipLag(speed: number, grip: number): number {
    const unaided = (speed * this.rear.compliance) / (GRAVITY * this.spec.tire.rear.grip * grip);
    return 1 / (1 / unaided + SLIP_GAIN * this.yawGain) + 0.5 / this.spec.step_rate;
  }

  private lock(speed: number): number {
    const { max_angle, speed_falloff } = this.spec.steering;
    return (max_angle * DEGREE) / (1 + (speed_falloff * speed * speed) / (FALLOFF_SPEED * FALLOFF_SPEED));
  }

  private steer(motion: Motion, demand: Demand, curvature: number, input: Required<Input>): void {
    const { front, rear } = this;
    const { chassis, assists } = this.spec;
    const { speed, left, yawRate } = motion;
    const forward = Math.max(motion.forward, this.walking / 4);
    const across = chassis.mass * speed * speed * curvature;
    // At a walk, slip is mostly noise.
    const rolling = Math.min(speed / this.walking, 1);
    const tailSlip = rolling * rear.slip();
    const twist = (rolling * (front.uneven + rear.uneven) * chassis.track_width) / (2 * chassis.wheelbase);
    const frontAcross = across * chassis.front_weight - twist;
    let wantedSlip = rear.slipFor(across - frontAcross);
    if (demand.drift) {
      const keenness =
        clamp(Math.abs(across) / (0.2 * rear.lateralGrip) - 1, 0, 1) *
          clamp(4 * (speed / demand.speed - 0.6), 0, 1) || 0;
      const angle = keenness * DRIFT_ANGLE;
      input.handbrake = clamp((angle - Math.sign(across) * tailSlip) / (DRIFT_ANGLE / 2), 0, keenness);
      wantedSlip = Math.sign(across) * Math.max(Math.abs(wantedSlip), angle);
    }
    const wantedRate = speed * curvature + SLIP_GAIN * this.yawGain * (wantedSlip - tailSlip) * rolling;
    // The tires correct the yaw rate by themselves, the less so the faster the car goes.
    const natural =
      (this.toFront * front.lateralGrip * chassis.wheelbase) /
      (front.compliance * chassis.yaw_inertia * forward);
    const help = clamp(this.yawGain / natural - 1 || 0, 0, 6);
    const turn =
      motion.forward > forward / 2 ? (wantedRate + help * (wantedRate - yawRate)) / forward : curvature;
    // No slip angle gives a Coulomb tire's force, so it keeps most of what it has until the car turns.
    const slip = front.compliance > 0 ? front.slipFor(frontAcross) : SLIP_KEPT * front.slip() * rolling;
    const angle = atan(chassis.wheelbase * turn - tan(tailSlip)) + slip;
    // Tires at full lock can scrub harder than the engine pulls from rest.
    const useful = USEFUL_LOCK * Math.min(0.4 + (2 * speed) / this.walking, 1.2);
    const travel = atan2(left + this.toFront * yawRate, forward);
    const reach = front.peakAngle + 1 - rolling;
    const assist = assists.countersteer * motion.slip * clamp(motion.forward / COUNTERSTEER_SPEED, 0, 1);
    input.steer =
      (clamp(clamp(angle, travel - reach, travel + reach), -useful, useful) - assist) / this.lock(speed);
  }
}
