// On screen, axles go in the order of the wheels: 0 is the front, 1 the rear, and the file's `[[axle]]` tables follow.
import type { CarSpec } from "../../../schema/models/index.ts";

export const FIRST_FURTHER_AXLE = 2;

export const axleCount = (spec: CarSpec): number =>
  FIRST_FURTHER_AXLE + ("axle" in spec ? spec.axle.length : 0);

/** A further axle is numbered as its channels are, from 3. */
export const axleName = (axle: number): string => ["Front", "Rear"][axle] ?? `Axle ${axle + 1}`;
