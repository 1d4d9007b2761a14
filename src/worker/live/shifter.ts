import { ShiftQueue } from "../../core/host/shift-queue.ts";
import type { Simulation } from "../../runtime/simulation.ts";
import type { CarSpec } from "../../schema/models/index.ts";

/** How many forward gears a car has; 0 with constant power, or on a model without a gearbox. */
export const gearCount = (spec: CarSpec): number => ("gearbox" in spec ? spec.gearbox.ratios.length : 0);

export const isManual = (spec: CarSpec): boolean =>
  "gearbox" in spec && spec.gearbox.manual && gearCount(spec) > 0;

/**
 * Works one car's lever for the user. A box shifts as `shift` leaves 0, so each press becomes a step at 0 and a
 * step at ±1. Then none is lost, however short it was, and wherever the CPU left the lever.
 */
export class Shifter extends ShiftQueue {
  /** The coming step's `shift`, after a step with `last`. */
  next(last: number): number {
    return last === 0 ? this.take() : 0;
  }

  /** Two like boxes that get the same presses must start in one gear. Unlike ones keep what suits their speed. */
  match(own: Simulation, leader: Simulation): void {
    if (!isManual(own.spec) || !isManual(leader.spec) || gearCount(own.spec) !== gearCount(leader.spec))
      return;
    this.clear();
    this.press(Math.max(leader.read("gear"), 1) - Math.max(own.read("gear"), 1));
  }
}
