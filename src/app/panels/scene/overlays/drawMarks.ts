import { Color, Vector3 } from "three";
import { GRAVITY } from "../../../../core/constants.ts";
import type { CarDescription } from "../../../../schema/description.ts";
import { sidewaysSpeed } from "../../../state/playback/travel.ts";
import type { Sample } from "../../../state/playback/types.ts";
import { posedWheels, positionOf } from "../car/wheels.ts";
import type { Pen } from "../drawing/Pen.ts";
import { Sightline, type Solids } from "../drawing/Sightline.ts";
import { type Stance, wheelChannels } from "./Stance.ts";

/** What the marks of one car are drawn from. */
export interface Subject {
  sample: Sample;
  car: CarDescription;
  stance: Stance;
  solids: Solids;
  color: Color;
}

export const WHITE = new Color("#f2f5fa");
const BLACK = new Color("#05070a");
/** The opacity of the dark edge round a mark. */
const EDGE = 0.6;
const AT_LIMIT = new Color("#ff6a4d");
/** A tire that uses this share of its grip has none to spare. */
const LIMIT = 0.95;
/** In quarters of the car's weight. Godot's default grip is 10.5 g, whose circles would cover the scene. */
const WIDEST_CIRCLE = 5;
const STEEPEST_RISE = 1;

const [LOAD, FX, FY, MAX_FX, MAX_FY, STEER] = (
  ["normal_force", "fx", "fy", "max_fx", "max_fy", "steer_angle"] as const
).map(wheelChannels);

const [spot, alongX, alongY, plumb] = [new Vector3(), new Vector3(), new Vector3(), new Vector3()];
const line = new Sightline();

/** The radius of a traction circle whose grip is a quarter of the car's weight. All marks scale with it. */
export const unitOf = (car: CarDescription): number => 0.125 * Math.max(car.length, 1.9 * car.width);
const quarterWeight = (car: CarDescription): number => (car.mass * GRAVITY) / 4;

function layAt(pen: Pen, { stance, car }: Subject, forward: number, left: number, turn = 0): void {
  stance.at(forward, left, spot).addScaledVector(stance.normal, 0.002 * car.length);
  alongX.copy(stance.forward).applyAxisAngle(stance.normal, turn);
  pen.layIn(spot, alongX, alongY.crossVectors(stance.normal, alongX), stance.normal);
}

/** Tips the plane that was last laid up over a ramp or a loop, which would bury what reaches `length` ahead. */
function clearRise(pen: Pen, { stance, solids, car }: Subject, length: number): void {
  const { normal } = stance;
  const isBuried = (rise: number): boolean => {
    alongX.copy(stance.forward).addScaledVector(normal, rise).normalize();
    return line.cast(solids, spot, alongX, length) < Infinity;
  };
  // A wall just cuts it short.
  if (!car.rides || !isBuried(0) || line.normal.dot(normal) < 0.5 || isBuried(STEEPEST_RISE)) return;
  let rise = STEEPEST_RISE;
  for (let step = rise / 2; step > 0.002; step /= 2) if (!isBuried(rise - step)) rise -= step;
  isBuried(rise);
  pen.layIn(spot, alongX, alongY, normal);
}

/** Beside the wheel and not under it, where the body would hide it. */
function layBeside(pen: Pen, subject: Subject, wheel: number, turn = 0): void {
  const { car } = subject;
  const [forward, left] = positionOf(car, wheel);
  const edge = Math.max(car.width / 2, Math.abs(left - car.center[1]) + car.wheelWidth / 2);
  layAt(pen, subject, forward, car.center[1] + (wheel % 2 ? -1 : 1) * (edge + 1.3 * unitOf(car)), turn);
}

/** An arrow along a vector, from `start` of the way to its end. Its dark edge shows on snow, kerbs and grass. */
function edgedArrow(pen: Pen, color: Color, x: number, y: number, width: number, start = 0): void {
  pen.paint(BLACK, EDGE).arrow(start * x, start * y, x, y, width, 0.3 * width);
  pen.paint(color).arrow(start * x, start * y, x, y, width);
}

/** Where the car goes, against where it points. The wedge between them is the slip angle. */
export function drawVelocity(pen: Pen, subject: Subject): void {
  const { car, sample, stance, color } = subject;
  // In the air it lies on the ground below, with the shadow.
  const vx = sample.read(stance.touches ? "forward_speed" : "vx");
  const vy = stance.touches ? sidewaysSpeed(sample) : sample.read("vy");
  const speed = Math.hypot(vx, vy);
  if (!(speed > 0.05 * car.length)) return;
  const unit = unitOf(car);
  const start = 0.5 * car.length + 0.4 * unit;
  // Grows with speed, but never leaves the view.
  const end = start + (19 * unit * speed) / (speed + 4 * car.length);
  const slip = Math.atan2(vy, vx);
  layAt(pen, subject, ...car.center);
  if (vx > 0 && stance.touches) clearRise(pen, subject, end + 0.25 * unit);
  if (vx > 0) pen.paint(color, 0.22).ellipse(0.92 * end, 0.92 * end, 0.92 * end - start, 0, slip);
  const nose = Math.max(end, start + 3 * unit);
  pen.paint(BLACK, EDGE).dashes(start, 0, nose, 0, 0.2 * unit, 6);
  pen.paint(WHITE, 0.9).dashes(start, 0, nose, 0, 0.1 * unit, 6);
  edgedArrow(pen, color, (end * vx) / speed, (end * vy) / speed, 0.36 * unit, start / end);
}

/** Each tire's force, inside the most that it could give. A tire at its limit gets a thick ring. */
export function drawForces(pen: Pen, subject: Subject): void {
  const { car, sample } = subject;
  const unit = unitOf(car);
  const scale = unit / quarterWeight(car);
  for (let wheel = 0; wheel < posedWheels(sample.pose, car); wheel++) {
    const [reachX, reachY] = [sample.read(MAX_FX[wheel]) * scale, sample.read(MAX_FY[wheel]) * scale];
    if (!(reachX > 0 && reachY > 0)) continue;
    const [x, y] = [sample.read(FX[wheel]) * scale, sample.read(FY[wheel]) * scale];
    const spent = Math.hypot(x / reachX, y / reachY) > LIMIT;
    layBeside(pen, subject, wheel, sample.read(STEER[wheel]));
    if (spent) {
      pen.paint(BLACK, 0.38).ellipse(reachX + 0.06 * unit, reachY + 0.06 * unit, Number.POSITIVE_INFINITY);
      pen.paint(AT_LIMIT, 0.2).ellipse(reachX, reachY, Number.POSITIVE_INFINITY);
      pen.paint(AT_LIMIT).ellipse(reachX, reachY, 0.15 * unit);
    } else if (Math.max(reachX, reachY) < WIDEST_CIRCLE * unit) {
      pen.paint(BLACK, 0.38).ellipse(reachX + 0.06 * unit, reachY + 0.06 * unit, Number.POSITIVE_INFINITY);
      pen.paint(WHITE, 0.85).ellipse(reachX, reachY, 0.07 * unit);
    }
    edgedArrow(pen, WHITE, x, y, 0.18 * unit);
  }
}

/** A column for each wheel's load. The white collar is an even share of the car's weight. */
export function drawLoads(pen: Pen, subject: Subject): void {
  const { car, sample, color } = subject;
  const unit = unitOf(car);
  const wheels = posedWheels(sample.pose, car);
  const quarter = 1.4 * unit;
  const collar = (quarter * 4) / wheels;
  for (let wheel = 0; wheel < wheels; wheel++) {
    // A landing can be many times the weight, and would fill the view.
    const share = Math.min(sample.read(LOAD[wheel]) / quarterWeight(car), 4);
    if (!(share >= 0)) continue;
    layBeside(pen, subject, wheel);
    pen.paint(WHITE, 0.25).column(0.05 * unit, 0, collar);
    pen.paint(BLACK, 0.3).column(0.33 * unit, 0, share * quarter);
    pen.paint(BLACK, 0.3).column(0.4 * unit, 0.955 * collar, 1.02 * collar);
    pen.paint(color, 0.7).column(0.24 * unit, 0, share * quarter);
    pen.paint(WHITE, 0.9).column(0.32 * unit, 0.98 * collar, 1.02 * collar);
  }
}

/** The usual quartered disc, with a plumb line to the ground: past the wheels, the car is tipping. */
export function drawCenterOfMass(pen: Pen, subject: Subject): void {
  const { car, sample, stance } = subject;
  const radius = 0.42 * unitOf(car);
  const { origin, forward, left, normal, rotation } = stance;
  const center = spot.set(...car.centerOfMass, car.cgHeight - car.originHeight).applyQuaternion(rotation);
  center.add(plumb.fromArray(sample.pose));
  // On a wall or a ceiling, a true plumb line would never meet the plane.
  if (normal.z > 0.5) plumb.set(0, 0, 1);
  else plumb.copy(normal);
  const height = (alongX.subVectors(center, origin).dot(normal) - 0.002 * car.length) / plumb.dot(normal);
  pen.layIn(alongX.copy(center).addScaledVector(plumb, -height), forward, left, plumb);
  pen.paint(WHITE, 0.8).ellipse(0.5 * radius, 0.5 * radius, 0.16 * radius);
  pen.column(0.14 * radius, 0, height);
  pen.layIn(center, forward, left, plumb);
  pen.paint(WHITE).ellipse(1.15 * radius, 1.15 * radius, Number.POSITIVE_INFINITY);
  for (const from of [0, Math.PI]) pen.paint(BLACK).ellipse(radius, radius, radius, from, Math.PI / 2);
}
