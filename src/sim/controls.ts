import type { Input } from "./input.ts";
import { Scalar } from "./math/scalar.ts";
import type { CommonSpec } from "./params/common.ts";
import { fields, type StatePart } from "./state.ts";

const curved = new Scalar();

/** The driver's inputs as the car feels them: clamped, curved and ramped. */
export class Controls {
  throttle = 0;
  brake = 0;
  steer = 0;
  rearSteer = 0;
  handbrake = 0;
  driveScale = 1;
  /** The steering asked for, before its curve and ramp. */
  stick = 0;

  // Travel in one step; Infinity is instant.
  private steerStep = 0;
  private returnStep = 0;
  private pedalStep = 0;
  private curve = 1;
  private shaped = false;

  private lastThrottle = 0;
  private lastBrake = 0;
  private readonly front = new Steering();
  private readonly rear = new Steering();

  configure({ input, step_rate }: CommonSpec): void {
    this.steerStep = 1 / (input.steer_time * step_rate);
    this.returnStep = 1 / (input.return_time * step_rate);
    this.pedalStep = 1 / (input.pedal_time * step_rate);
    this.curve = input.steer_curve;
    this.shaped = input.steer_time + input.return_time + input.pedal_time > 0 || input.steer_curve !== 1;
  }

  follow(input: Input): void {
    if (this.shaped) {
      this.lastThrottle = this.throttle;
      this.lastBrake = this.brake;
      this.front.position = this.steer;
      this.rear.position = this.rearSteer;
    }
    this.take(input);
    if (this.shaped) this.shape();
  }

  release(): void {
    this.take({});
  }

  state(): StatePart {
    return fields(this, "throttle", "brake", "steer", "rearSteer", "handbrake", "driveScale", "stick");
  }

  // x × 0 is 0 for a finite number only. Number.isFinite would box each double that it is given.
  private take(input: Input): void {
    const throttle = +(input.throttle ?? 0);
    const brake = +(input.brake ?? 0);
    const steer = +(input.steer ?? 0);
    const rearSteer = +(input.rear_steer ?? 0);
    const handbrake = +(input.handbrake ?? 0);
    const scale = +(input.drive_scale ?? 1);
    this.throttle = throttle * 0 !== 0 ? 0 : throttle < -1 ? -1 : Math.min(throttle, 1);
    this.brake = brake * 0 !== 0 || brake < 0 ? 0 : Math.min(brake, 1);
    this.steer = steer * 0 !== 0 ? 0 : steer < -1 ? -1 : Math.min(steer, 1);
    this.rearSteer = rearSteer * 0 !== 0 ? 0 : rearSteer < -1 ? -1 : Math.min(rearSteer, 1);
    this.handbrake = handbrake * 0 !== 0 || handbrake < 0 ? 0 : Math.min(handbrake, 1);
    this.driveScale = scale * 0 !== 0 ? 1 : scale < 0 ? 0 : Math.min(scale, 5);
    this.stick = this.steer;
  }

  /** A pedal takes time to press, and lets go at once. */
  private shape(): void {
    const { front, rear, pedalStep } = this;
    const mostForward = Math.max(this.lastThrottle, 0) + pedalStep;
    const mostBackward = Math.min(this.lastThrottle, 0) - pedalStep;
    this.throttle = Math.max(Math.min(this.throttle, mostForward), mostBackward);
    this.brake = Math.min(this.brake, this.lastBrake + pedalStep);
    front.goal = this.steer;
    rear.goal = this.rearSteer;
    this.turn(front);
    this.turn(rear);
    this.steer = front.position;
    this.rearSteer = rear.position;
  }

  private turn(steering: Steering): void {
    let { goal, position } = steering;
    if (this.curve !== 1 && goal !== 0) {
      curved.value = Math.abs(goal);
      curved.log();
      curved.value *= this.curve;
      curved.exp();
      goal = goal < 0 ? -curved.value : curved.value;
    }
    let timeLeft = 1;
    if ((goal - position) * position < 0) {
      // Back toward the centre first; what is left of the step goes to the other side.
      const stop = goal * position > 0 ? goal : 0;
      timeLeft -= Math.abs(stop - position) / this.returnStep;
      position = timeLeft >= 0 ? stop : position - Math.sign(position) * this.returnStep;
    }
    if (timeLeft > 0) {
      const reach = this.steerStep * timeLeft;
      position = Math.max(Math.min(goal, position + reach), position - reach);
    }
    steering.position = position;
  }
}

class Steering {
  goal = 0;
  position = 0;
}
