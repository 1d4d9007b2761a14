import type { WheeledSpec } from "../../schema/wheeled/params.ts";
import type { Controls } from "../controls.ts";
import type { int } from "../math/int.ts";
import type { PiecewiseLinear } from "../math/piecewise-linear.ts";
import type { Vector3 } from "../math/vector.ts";
import type { StateArchive } from "../state.ts";
import { leverOf } from "./lever.ts";
import { ONE_RPM, sampleTorque, TORQUE_SAMPLES } from "./torque-curve.ts";

/** Below this share of the redline the clutch slips. */
const IDLE = 0.15;
// Shares of a gear's change-up speed. The gap between them stops the box hunting.
const UP_GROUND_SPEED = 0.85;
const DOWN_SPEED = 0.75;

/** Where the next gear starts to pull harder, or else just short of the redline. Speeds are at the redline. */
function changeUpSpeed(torque: PiecewiseLinear, top: number, nextTop: number): number {
  let low = 0.3 * top;
  let high = 0.98 * top;
  for (let i: int = 0; i < 30; i++) {
    const middle = (low + high) / 2;
    if (torque.at(middle / nextTop) / nextTop > torque.at(middle / top) / top) high = middle;
    else low = middle;
  }
  return high;
}

/** An engine's torque curve and a box that is shifted by hand or keeps it in its strongest gear. Speeds are at the rim. */
export class Gearbox {
  /** From 1; −1 is reverse, which has first gear's ratio. */
  gear: int = 1;
  /** Seconds until the drive comes back. */
  shifting = 0;
  /** The driven wheels' speed. It is set before `update`, since V8 would allocate for an argument. */
  rimSpeed = 0;
  manual = false;
  // Results: force at full throttle and with none (N), and the speed at the redline.
  force = 0;
  drag = 0;
  topSpeed = 0;
  /** Each gear's speed at the redline, and where to leave it. */
  private topSpeeds = new Float64Array(0);
  private upSpeeds = new Float64Array(0);
  /** Torque × the redline's angular speed (W), from rest to the redline. */
  private torque: Float64Array = new Float64Array(0);
  private dragTorque = 0;
  private efficiency = 1;
  /** Where the lever was in the last substep: −1, 0 or 1. */
  private lever = 0;
  private redline = 0;
  private shiftTime = 0;
  private h = 0;

  /** For a spec with at least one ratio. */
  configure(car: WheeledSpec, radius: number, h: number): void {
    const spec = car.gearbox;
    const gears: int = spec.ratios.length;
    const curve = sampleTorque(spec, car.drive.power_kw * 1000);
    this.torque = curve.ys;
    this.topSpeeds = new Float64Array(gears);
    this.upSpeeds = new Float64Array(gears);
    for (let i: int = 0; i < gears; i++) {
      this.topSpeeds[i] = (spec.redline * ONE_RPM * radius) / (spec.ratios[i] * spec.final_drive);
      if (i > 0) this.upSpeeds[i - 1] = changeUpSpeed(curve, this.topSpeeds[i - 1], this.topSpeeds[i]);
    }
    this.upSpeeds[gears - 1] = Infinity;
    let peakTorque = 0;
    for (const torque of this.torque) peakTorque = Math.max(peakTorque, torque);
    this.dragTorque = spec.engine_braking * peakTorque;
    this.efficiency = car.drive.efficiency;
    this.manual = spec.manual;
    this.redline = spec.redline;
    this.shiftTime = spec.shift_time;
    if (this.gear > gears) this.gear = gears;
    this.h = h;
  }

  /** Picks the gear for a car that starts at speed. */
  engage(speed: number): void {
    this.gear = speed < 0 ? -1 : 1;
    while (this.gear > 0 && this.gear < this.upSpeeds.length && speed >= this.upSpeeds[this.gear - 1]) {
      this.gear++;
    }
  }

  /** `velocity` is the body's, in its own axes. */
  update(controls: Controls, velocity: Vector3): void {
    if (this.manual) this.shiftByHand(controls, velocity);
    else this.shift(controls, velocity);
    const top = this.topSpeeds[this.gear < 0 ? 0 : this.gear - 1];
    const revs = Math.min(Math.abs(this.rimSpeed) / top, 1);
    const position = Math.max(revs, IDLE) * TORQUE_SAMPLES;
    const below: int = position | 0;
    const torque = this.torque[below] + (position - below) * (this.torque[below + 1] - this.torque[below]);
    // The share of this substep that is in gear, so that shift time acts smoothly.
    const engaged = Math.max(1 - this.shifting / this.h, 0);
    this.shifting = Math.max(this.shifting - this.h, 0);
    this.topSpeed = top;
    this.force = (engaged * torque * this.efficiency) / top;
    this.drag = (engaged * this.dragTorque * revs * (1 - Math.abs(controls.throttle))) / top;
  }

  /** The `shift` input that changes gear as the automatic would. The lever is let go between two changes. */
  suggestedShift(velocity: Vector3): int {
    if (!this.manual || this.gear < 0 || this.gear > this.upSpeeds.length) return 0;
    const change: int = this.changeDue(velocity);
    return change === this.lever ? 0 : change;
  }

  rpm(rimSpeed: number): number {
    const top = this.topSpeeds[this.gear < 0 ? 0 : this.gear - 1];
    return this.redline * Math.max(Math.abs(rimSpeed) / top, IDLE);
  }

  archive(state: StateArchive): void {
    this.gear = state.number(this.gear) | 0;
    this.shifting = state.number(this.shifting);
    this.lever = state.number(this.lever);
  }

  /** There is no neutral. Reverse is negative throttle, from any gear once the car has nearly stopped. */
  private shiftByHand(controls: Controls, velocity: Vector3): void {
    const { throttle } = controls;
    const gears: int = this.topSpeeds.length;
    const lever = leverOf(controls.shift);
    const pressed = lever === this.lever ? 0 : lever;
    this.lever = lever;
    if (this.gear > gears) this.gear = gears;
    if (throttle < 0 && (this.gear < 2 || velocity.x < IDLE * this.topSpeeds[0])) this.gear = -1;
    else if (this.gear < 0) {
      if (throttle > 0 || pressed > 0) this.gear = 1;
    } else if (pressed < 0 && this.gear > 1) this.gear--;
    else if (pressed > 0 && this.gear < gears) {
      this.gear++;
      this.shifting = this.shiftTime;
    }
  }

  private shift(controls: Controls, velocity: Vector3): void {
    const { gear, upSpeeds } = this;
    if (gear < 0) {
      if (controls.throttle > 0) this.gear = 1;
    } else if (gear === 1 && controls.throttle < 0) this.gear = -1;
    else if (gear > upSpeeds.length) this.gear = upSpeeds.length;
    else {
      const change: int = this.changeDue(velocity);
      this.gear += change;
      if (change > 0) this.shifting = this.shiftTime;
    }
  }

  /** From a forward gear: 1 to change up, −1 to change down, or 0. */
  private changeDue(velocity: Vector3): int {
    const { gear, upSpeeds, rimSpeed } = this;
    if (gear > 1 && Math.max(rimSpeed, velocity.x) < DOWN_SPEED * upSpeeds[gear - 2]) return -1;
    const upSpeed = upSpeeds[gear - 1];
    return this.shifting === 0 && rimSpeed >= upSpeed && velocity.x >= UP_GROUND_SPEED * upSpeed ? 1 : 0;
  }
}
