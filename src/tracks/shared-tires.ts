import type { Tire } from "../core/wheels/tire.ts";
import { TireCache } from "../core/wheels/tire-cache.ts";
import type { TireSpec } from "../schema/wheeled/tire.ts";

/** A slider or the tuner makes endless kinds of tire, so it starts afresh once it has this many. */
const MOST_KINDS = 64;

/** Gives like tires one set of tables, which then stays in the processor's cache while many cars step. */
export class SharedTires extends TireCache {
  private readonly known = new Map<string, Tire>();

  override find(spec: TireSpec): Tire | undefined {
    return this.known.get(JSON.stringify(spec));
  }

  override keep(spec: TireSpec, tire: Tire): void {
    if (this.known.size === MOST_KINDS) this.known.clear();
    this.known.set(JSON.stringify(spec), tire);
  }
}
