import type { Controls } from "../controls.ts";
import type { Point } from "../params/param.ts";
import { fields, type StatePart } from "../state.ts";
import type { GearboxSpec } from "./gearbox-params.ts";

/** [share of the redline, share of peak torque] */
const PETROL_CURVE: readonly Point[] = [
  [0, 0.55],
  [0.25, 0.8],
  [0.6, 1],
  [0.85, 0.92],
  [1, 0.75],
];
const SAMPLES = 64;
/** Below this share of the redline the clutch slips. */
const IDLE = 0.15;
// Shares of a gear's change-up speed. The gap between them stops the box hunting.
const UP_GROUND_SPEED = 0.85;
const DOWN_SPEED = 0.75;
const RPM = Math.PI / 30; // rad/s

function interpolate(curve: readonly Point[], x: number): number {
  const next = curve.findIndex((point) => point[0] > x);
  if (next <= 0) return curve[next === 0 ? 0 : curve.length - 1][1];
  const [[x0, y0], [x1, y1]] = [curve[next - 1], curve[next]];
  return y0 + ((y1 - y0) * (x - x0)) / (x1 - x0);
}

/** An engine's torque curve and an automatic that keeps it in its strongest gear. Speeds are at the rim. */
export class Gearbox {
  /** From 1; −1 is reverse, which has first gear's ratio. */
  gear = 1;
  /** Seconds until the drive comes back. */
  shifting = 0;
  // Set before each `update`: the driven wheels' speed, and the car's.
  rimSpeed = 0;
  groundSpeed = 0;
  // Results: force at full throttle and with none (N), and the speed at the redline.
  force = 0;
  drag = 0;
  topSpeed = 0;
  /** Each gear's speed at the redline, and where to leave it. */
  private topSpeeds = new Float64Array(0);
  private upSpeeds = new Float64Array(0);
  /** Torque × the redline's angular speed (W), from rest to the redline. */
  private readonly torque = new Float64Array(SAMPLES + 2);
  private dragTorque = 0;
  private redline = 0;
  private shiftTime = 0;
  private h = 0;

  configure(spec: GearboxSpec, watts: number, radius: number, h: number): void {
    const { redline } = spec;
    this.sampleCurve(spec, watts);
    this.redline = redline;
    this.topSpeeds = Float64Array.from(
      spec.ratios,
      (ratio) => (redline * RPM * radius) / (ratio * spec.final_drive),
    );
    this.upSpeeds = this.topSpeeds.map((_, index) => this.changeUpSpeed(index));
    this.dragTorque = spec.engine_braking * Math.max(...this.torque);
    this.shiftTime = spec.shift_time;
    this.gear = Math.min(this.gear, Math.max(spec.ratios.length, 1));
    this.h = h;
  }

  /** Picks the gear for a car that starts at speed. */
  engage(speed: number): void {
    const fitting = this.upSpeeds.findIndex((upSpeed) => speed < upSpeed);
    this.gear = speed < 0 ? -1 : Math.max(fitting + 1, 1);
  }

  update(controls: Controls): void {
    this.shift(controls);
    const top = this.topSpeeds[this.gear < 0 ? 0 : this.gear - 1];
    const revs = Math.min(Math.abs(this.rimSpeed) / top, 1);
    const place = Math.max(revs, IDLE) * SAMPLES;
    const below = place | 0;
    const torque = this.torque[below] + (place - below) * (this.torque[below + 1] - this.torque[below]);
    // The share of this substep that is in gear, so that shift time acts smoothly.
    const engaged = Math.max(1 - this.shifting / this.h, 0);
    this.shifting = Math.max(this.shifting - this.h, 0);
    this.topSpeed = top;
    this.force = (engaged * torque) / top;
    this.drag = (engaged * this.dragTorque * revs * (1 - Math.abs(controls.throttle))) / top;
  }

  rpm(rimSpeed: number): number {
    return this.redline * Math.max(Math.abs(rimSpeed) / this.topSpeeds[Math.max(this.gear, 1) - 1], IDLE);
  }

  state(): StatePart {
    return fields(this, "gear", "shifting");
  }

  private shift({ throttle }: Controls): void {
    const { gear, upSpeeds, rimSpeed, groundSpeed } = this;
    if (gear < 0) {
      if (throttle > 0) this.gear = 1;
    } else if (gear === 1 && throttle < 0) this.gear = -1;
    else if (gear > upSpeeds.length) this.gear = upSpeeds.length;
    else if (gear > 1 && Math.max(rimSpeed, groundSpeed) < DOWN_SPEED * upSpeeds[gear - 2]) this.gear--;
    else if (
      this.shifting === 0 &&
      rimSpeed >= upSpeeds[gear - 1] &&
      groundSpeed >= UP_GROUND_SPEED * upSpeeds[gear - 1]
    ) {
      this.gear++;
      this.shifting = this.shiftTime;
    }
  }

  private sampleCurve({ torque_curve, redline }: GearboxSpec, watts: number): void {
    const curve =
      torque_curve.length > 0 ? torque_curve.map(([rpm, y]): Point => [rpm / redline, y]) : PETROL_CURVE;
    const revs = Array.from(this.torque, (_, i) => Math.min(i / SAMPLES, 1));
    const shape = revs.map((share) => interpolate(curve, share));
    const peakPower = Math.max(...shape.map((value, i) => value * revs[i]));
    this.torque.set(shape.map((value) => (peakPower > 0 ? (value * watts) / peakPower : 0)));
  }

  /** Where the next gear starts to pull harder, or else just short of the redline. */
  private changeUpSpeed(index: number): number {
    if (index === this.topSpeeds.length - 1) return Infinity;
    const curve = Array.from(this.torque, (value, i): Point => [i / SAMPLES, value]);
    const [top, nextTop] = [this.topSpeeds[index], this.topSpeeds[index + 1]];
    const nextIsStronger = (speed: number): boolean =>
      interpolate(curve, speed / nextTop) / nextTop > interpolate(curve, speed / top) / top;
    let [low, high] = [0.3 * top, 0.98 * top];
    for (let i = 0; i < 30; i++) {
      const middle = (low + high) / 2;
      if (nextIsStronger(middle)) high = middle;
      else low = middle;
    }
    return high;
  }
}
