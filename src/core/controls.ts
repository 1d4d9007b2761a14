import type { CommonSpec } from "../schema/common.ts";
import { Scalar } from "./math/scalar.ts";
import type { StateArchive } from "./state.ts";

/** What the driver does during a step, as the game gave it. A new one is neutral. */
export class DriverInput {
  throttle = 0;
  brake = 0;
  steer = 0;
  rearSteer = 0;
  handbrake = 0;
  driveScale = 1;
  jump = 0;
  nitro = 0;
  airPitch = 0;
  airRoll = 0;
  shift = 0;
}

/** A steering input on its way to where the stick is. */
class SteeringRamp {
  /** Set before `step`, since V8 would allocate for an argument. */
  target = 0;
  position = 0;
  // Travel in one step; Infinity is instant.
  private steerStep = 0;
  private returnStep = 0;
  private readonly exponent = new Scalar();
  private readonly curved = new Scalar();

  configure(spec: CommonSpec): void {
    this.steerStep = 1 / (spec.input.steer_time * spec.step_rate);
    this.returnStep = 1 / (spec.input.return_time * spec.step_rate);
    this.exponent.value = spec.input.steer_curve;
  }

  step(): void {
    if (this.exponent.value !== 1 && this.target !== 0) this.applyCurve();
    const { target } = this;
    let position = this.position;
    let timeLeft = 1;
    if ((target - position) * position < 0) {
      // Back toward the centre first; what is left of the step goes to the other side.
      const stop = target * position > 0 ? target : 0;
      timeLeft -= Math.abs(stop - position) / this.returnStep;
      position = timeLeft >= 0 ? stop : position - Math.sign(position) * this.returnStep;
    }
    if (timeLeft > 0) {
      const travel = this.steerStep * timeLeft;
      position = Math.max(Math.min(target, position + travel), position - travel);
    }
    this.position = position;
  }

  private applyCurve(): void {
    const { curved } = this;
    curved.value = Math.abs(this.target);
    curved.pow(this.exponent);
    this.target = this.target < 0 ? -curved.value : curved.value;
  }
}

/** The driver's inputs as the car feels them: clamped, curved and ramped. */
export class Controls {
  throttle = 0;
  brake = 0;
  steer = 0;
  rearSteer = 0;
  handbrake = 0;
  driveScale = 1;
  jump = 0;
  nitro = 0;
  airPitch = 0;
  airRoll = 0;
  /** As given: only a manual gearbox reads it, and takes its sign. */
  shift = 0;
  /** Whether `jump` rose past half in this step. */
  jumpPressed = false;
  /** Whether jump, nitro, air pitch or air roll acts on this car. Reading them is a tenth of the cheapest step. */
  takesAirInputs = false;
  /** The steering asked for, before its curve and ramp. */
  stick = 0;

  /** A pedal's travel in one step; Infinity is instant. */
  private pedalStep = 0;
  private ramped = false;
  private readonly front = new SteeringRamp();
  private readonly rear = new SteeringRamp();

  configure(spec: CommonSpec): void {
    const { input, air, nitro } = spec;
    this.takesAirInputs =
      air.jump_speed + air.pitch_rate + air.roll_rate + nitro.acceleration + nitro.extra_speed > 0;
    if (!this.takesAirInputs) this.setAirInputs(new DriverInput());
    this.front.configure(spec);
    this.rear.configure(spec);
    this.pedalStep = 1 / (input.pedal_time * spec.step_rate);
    this.ramped = input.steer_time + input.return_time + input.pedal_time > 0 || input.steer_curve !== 1;
  }

  update(input: DriverInput): void {
    if (this.takesAirInputs) this.setAirInputs(input);
    if (this.ramped) this.rampToward(input);
    else this.setTo(input);
  }

  release(): void {
    const neutral = new DriverInput();
    this.setTo(neutral);
    this.setAirInputs(neutral);
  }

  archive(state: StateArchive): void {
    this.throttle = state.number(this.throttle);
    this.brake = state.number(this.brake);
    this.steer = state.number(this.steer);
    this.rearSteer = state.number(this.rearSteer);
    this.handbrake = state.number(this.handbrake);
    this.driveScale = state.number(this.driveScale);
    this.stick = state.number(this.stick);
    this.jump = state.number(this.jump);
  }

  private setTo(input: DriverInput): void {
    const { throttle, brake, steer, rearSteer, handbrake, driveScale } = input;
    // x × 0 is 0 for a finite number only. Any other input is neutral.
    this.throttle = throttle * 0 !== 0 ? 0 : throttle < -1 ? -1 : Math.min(throttle, 1);
    this.brake = brake * 0 !== 0 || brake < 0 ? 0 : Math.min(brake, 1);
    this.steer = steer * 0 !== 0 ? 0 : steer < -1 ? -1 : Math.min(steer, 1);
    this.rearSteer = rearSteer * 0 !== 0 ? 0 : rearSteer < -1 ? -1 : Math.min(rearSteer, 1);
    this.handbrake = handbrake * 0 !== 0 || handbrake < 0 ? 0 : Math.min(handbrake, 1);
    this.driveScale = driveScale * 0 !== 0 ? 1 : driveScale < 0 ? 0 : Math.min(driveScale, 5);
    this.stick = this.steer;
    this.shift = input.shift;
  }

  private setAirInputs(input: DriverInput): void {
    const { jump, nitro, airPitch, airRoll } = input;
    const jumpWasUp = this.jump <= 0.5;
    this.jump = jump * 0 !== 0 || jump < 0 ? 0 : Math.min(jump, 1);
    this.nitro = nitro * 0 !== 0 || nitro < 0 ? 0 : Math.min(nitro, 1);
    this.airPitch = airPitch * 0 !== 0 ? 0 : airPitch < -1 ? -1 : Math.min(airPitch, 1);
    this.airRoll = airRoll * 0 !== 0 ? 0 : airRoll < -1 ? -1 : Math.min(airRoll, 1);
    this.jumpPressed = jumpWasUp && this.jump > 0.5;
  }

  /** A pedal takes time to press, and lets go at once. */
  private rampToward(input: DriverInput): void {
    const { front, rear, pedalStep } = this;
    const mostForward = Math.max(this.throttle, 0) + pedalStep;
    const mostBackward = Math.min(this.throttle, 0) - pedalStep;
    const mostBrake = this.brake + pedalStep;
    front.position = this.steer;
    rear.position = this.rearSteer;
    this.setTo(input);
    this.throttle = Math.max(Math.min(this.throttle, mostForward), mostBackward);
    this.brake = Math.min(this.brake, mostBrake);
    front.target = this.steer;
    rear.target = this.rearSteer;
    front.step();
    rear.step();
    this.steer = front.position;
    this.rearSteer = rear.position;
  }
}
