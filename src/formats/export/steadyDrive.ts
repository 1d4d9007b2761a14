import { Controls } from "../../sim/controls.ts";
import type { SuspensionSpec } from "../../sim/models/suspension/params.ts";
import { Gearbox } from "../../sim/wheeled/gearbox.ts";

const STEP = 0.01; // s
const PULL_AWAY = 10; // s
/** In m/s: a car with no gearbox has no redline. */
const UNLIMITED = 1000;

/**
 * The constant power (W) that stands in for a car's engine, and the speed at its redline. With a gearbox,
 * it is the mean while pulling away, shifts included, from when the force first falls below its cap.
 */
export function steadyDrive({ drive, gearbox, wheels, chassis }: SuspensionSpec): {
  power: number;
  topSpeed: number;
} {
  const peak = 1000 * drive.power_kw;
  if (gearbox.ratios.length === 0) return { power: peak, topSpeed: UNLIMITED };
  const box = new Gearbox();
  const floored = new Controls();
  floored.follow({ throttle: 1 });
  box.configure(gearbox, peak, wheels.radius, STEP);
  let [speed, work, time] = [0, 0, 0];
  for (let t = 0; t < PULL_AWAY && speed <= box.topSpeed; t += STEP) {
    box.rimSpeed = box.groundSpeed = speed;
    box.update(floored);
    const force = Math.min(box.force, drive.max_force);
    if (force < drive.max_force || time > 0) [work, time] = [work + force * speed * STEP, time + STEP];
    speed += (force * STEP) / chassis.mass;
  }
  box.gear = gearbox.ratios.length;
  box.rimSpeed = UNLIMITED;
  box.update(floored);
  return { power: time > 0 ? work / time : peak, topSpeed: box.topSpeed };
}
