import type { TireSpec } from "../../schema/wheeled/tire.ts";
import type { Tire } from "./tire.ts";

/** Tires that cars can share, since none changes once it is configured. This one keeps none; a track's does. */
export class TireCache {
  find(_spec: TireSpec): Tire | undefined {
    return undefined;
  }

  keep(_spec: TireSpec, _tire: Tire): void {
    // Each axle has a tire of its own.
  }
}
