import type { Sample, ShownCar } from "./types.ts";

/**
 * Whether a reset should put this car back on the road, instead of restarting the drive. Cars that copy the driven
 * one's inputs often leave the road, so another car counts only if it lies overturned with no CPU to rescue it.
 */
export const needsReset = (car: ShownCar, now: Sample, drivenId: string): boolean =>
  car.id === drivenId ? now.read("lost") === 1 : car.driver !== "cpu" && now.read("overturned") === 1;
