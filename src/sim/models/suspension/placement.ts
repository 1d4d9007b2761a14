import { headingOnSlope } from "../../chassis/slope.ts";
import { DEGREE } from "../../constants.ts";
import { Controls } from "../../controls.ts";
import { atan, atan2, cos, sin } from "../../math/functions.ts";
import { Vector3 } from "../../math/vector.ts";
import { Proximity } from "../../world/shape.ts";
import type { StartSpec } from "../../world/track.ts";
import type { GroundMotion } from "../model.ts";
import type { SprungCar } from "./sprung-car.ts";
import type { TrackGround } from "./track-ground.ts";

/** In substeps, so that a car with very fine ones, which is stiff and settles at once, costs no more. */
const LONGEST_SETTLE = 1000;
const SETTLE_DAMPING = 12; // 1/s
const STILL = 1e-6; // m/s

const PARKED = new Controls();
PARKED.follow({ brake: 1, handbrake: 1 });

/** How far the highest surface at a place is above the open ground. */
function reliefAt(x: number, y: number, ground: TrackGround): number {
  const { shapes, slope } = ground.world;
  const open = (x * slope.sin) / slope.cos;
  const query = new Proximity();
  const heights = [...ground.near.subarray(0, ground.nearCount)].map((index) => {
    // Down a vertical line, from one tangent plane to the next.
    query.point.set(x, y, shapes[index].top + 1);
    for (let i = 0; i < 30; i++) {
      shapes[index].measure(query);
      if (query.distance < 1e-9) return query.point.z - open;
      if (query.normal.z <= 0) break;
      query.point.z -= query.distance / query.normal.z;
    }
    return 0;
  });
  return heights.reduce((highest, height) => Math.max(highest, height), 0);
}

/** Stands the car on the plane through the highest surfaces under its wheels. */
function stand(car: SprungCar, ground: TrackGround, { x, y, yaw }: GroundMotion): void {
  const { body, description, hull } = car;
  const { slope } = ground.world;
  const { wheelbase, trackWidth, cgHeight, groundClearance, wheelPositions } = description;
  body.position.set(x, y, 0);
  hull.reach = hull.radius;
  ground.survey(body, hull);
  const [fl, fr, rl, rr] = wheelPositions.map(([forward, left]) =>
    reliefAt(x + forward * cos(yaw) - left * sin(yaw), y + forward * sin(yaw) + left * cos(yaw), ground),
  );
  const climb = (fl + fr - rl - rr) / (2 * wheelbase);
  const bank = (fl + rl - fr - rr) / (2 * trackWidth);
  // A wheel on top of a wall is no slope to stand on: start level, above it all.
  const [rise, tilt] = Math.abs(climb) + Math.abs(bank) < 1 ? [climb, bank] : [0, 0];
  const underWheels = [fl, fr, rl, rr].map(
    (z, i) => z - rise * wheelPositions[i][0] - tilt * wheelPositions[i][1],
  );
  const base = Math.max(...underWheels, reliefAt(x, y, ground) - groundClearance);
  body.rotation
    .identity()
    .pitch(-slope.radians)
    .yaw(headingOnSlope(yaw, slope.cos))
    .pitch(-atan(rise))
    .roll(atan(tilt));
  body.frame.follow(body.rotation);
  body.position.z = (x * slope.sin) / slope.cos + base + cgHeight / body.frame.up.z;
}

/** Lets the springs find their balance, with the car held at its place and heading. */
function settle(car: SprungCar, { x, y, yaw }: GroundMotion): void {
  const { body } = car;
  const stepTime = body.h * car.substeps;
  const kept = 1 / (1 + SETTLE_DAMPING * stepTime);
  for (let time = 0; time < LONGEST_SETTLE * body.h; time += stepTime) {
    car.step(PARKED);
    const { velocity, spin, frame } = body;
    const error = yaw - atan2(frame.forward.y, frame.forward.x);
    body.rotation.yaw(sin(error));
    frame.follow(body.rotation);
    body.position.set(x, y, body.position.z);
    velocity.set(velocity.x * kept, velocity.y * kept, velocity.z * kept);
    spin.set(spin.x * kept, spin.y * kept, spin.z * kept);
    if (time > 0.1 && Math.abs(velocity.z) + Math.abs(spin.x) + Math.abs(spin.y) < STILL) break;
  }
  for (const wheel of car.gear.wheels) Object.assign(wheel, { rolled: 0, slipX: 0, slipY: 0 });
  for (const vector of [body.spin, car.acceleration, car.spinAcceleration, car.groundImpulse]) vector.clear();
}

/** Rolls the body over, and raises it until its lowest point just touches where its wheels stood. */
function rollOver(car: SprungCar, radians: number): void {
  const { body, hull, description } = car;
  const [across, up] = [Math.abs(sin(radians)), cos(radians)];
  const ofBody = across * hull.high.y - up * (up > 0 ? hull.low.z : hull.high.z) + hull.rounding;
  const ofWheels = car.struts.map(({ restMount, coreRadius, shoulder }) => {
    return across * Math.abs(restMount.y) - up * restMount.z + Math.abs(up) * coreRadius + shoulder;
  });
  body.position.z += (Math.max(ofBody, ...ofWheels) - description.cgHeight) / body.frame.up.z;
  body.frame.follow(body.rotation.roll(radians));
}

/** Puts a new car on a track: settled, wheels rolling, then rolled and raised as the start says. */
export function placeOnTrack(
  car: SprungCar,
  ground: TrackGround,
  motion: GroundMotion,
  start: Pick<StartSpec, "drop" | "roll">,
): void {
  const { body, gear, struts } = car;
  const forward = motion.velocityX * cos(motion.yaw) + motion.velocityY * sin(motion.yaw);
  const left = motion.velocityY * cos(motion.yaw) - motion.velocityX * sin(motion.yaw);
  stand(car, ground, motion);
  for (const strut of struts) strut.lift = strut.spring.restCompression;
  car.aero.headwind = forward;
  const level = ground.nearCount === 0 && ground.world.slope.sin === 0;
  if (!level || car.aero.downforce * forward !== 0) settle(car, motion);
  car.aero.headwind = 0;

  // It moves along the ground under its wheels, which the body may be leaning against.
  body.velocity.clear();
  car.castWheels();
  const normal = new Vector3();
  for (const strut of struts) if (strut.lift > 0) normal.add(strut.normal);
  body.frame.toWorld(normal.z > 0 ? normal.normalize() : normal.set(0, 0, 1));
  const across = new Vector3().cross(normal, body.frame.forward).normalize();
  const along = new Vector3().cross(across, normal);
  body.velocity.set(
    along.x * forward + across.x * left,
    along.y * forward + across.y * left,
    along.z * forward + across.z * left,
  );
  car.startVelocity.copy(body.velocity);
  body.spin.z = motion.yawRate;
  gear.startRolling(forward, motion.yawRate);

  if (start.roll % 360 !== 0) rollOver(car, start.roll * DEGREE);
  body.position.z += start.drop;
  if (start.roll % 360 !== 0 || start.drop !== 0) car.castWheels();
}
