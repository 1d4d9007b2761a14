import type { Readers } from "../channels.ts";
import type { CarDescription, GroundMotion } from "../models/model.ts";
import type { StatePart } from "../state.ts";
import type { World } from "../world/world.ts";
import { Wheelless } from "./wheelless.ts";

/** The part of `Vehicle` that is the same in every model without wheels. None of it runs in a step. */
export abstract class WheellessVehicle {
  protected readonly chassis: Wheelless;

  constructor(world: World, description: CarDescription) {
    this.chassis = new Wheelless(world, description);
  }

  place(motion: GroundMotion): void {
    this.chassis.place(motion);
  }

  motion(): GroundMotion {
    return this.chassis.motion();
  }

  readers(): Readers {
    return this.chassis.readers();
  }

  writePose(out: Float64Array): void {
    this.chassis.writePose(out);
  }

  state(): StatePart[] {
    return this.chassis.state();
  }
}
