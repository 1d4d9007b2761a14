import { sprungLayout } from "../drivers/handling/axle-layout.ts";
import { type CarDescription, simulatesWheels } from "../schema/description.ts";
import type { CarSpec } from "../schema/models/index.ts";
import { describeCar } from "../schema/spec.ts";
import type { TrackSpec } from "../tracks/track.ts";
import type { Cpu } from "./cpu.ts";
import type { Card } from "./reading.ts";
import type { Replay } from "./replay.ts";
import type { Scaling } from "./scaling.ts";

/** What a manoeuvre measured. It has no replay if the car could not be put through it. */
export type Outcome<Name extends string> = Card<Name> & {
  readonly replay?: Replay;
  readonly scaling?: Scaling;
};

export interface SuiteOptions {
  /** The track that laps are timed on. Every other manoeuvre runs on open tarmac. */
  readonly track?: TrackSpec;
  readonly cpu?: Cpu;
  /** Keep the inputs, for replays. */
  readonly recording?: boolean;
}

/** The manoeuvres that one car has been put through. They build on each other, and each runs once. */
export class TestSuite {
  readonly spec: CarSpec;
  readonly description: CarDescription;
  /** The wheelbase of the car on two axles that turns as tightly for the same steering, m. */
  readonly steeringWheelbase: number;
  readonly options: SuiteOptions;
  private readonly results = new Map<unknown, unknown>();

  constructor(spec: CarSpec, options: SuiteOptions = {}) {
    this.spec = spec;
    this.description = describeCar(spec);
    this.steeringWheelbase =
      spec.model === "suspension" && spec.axle.length > 0
        ? sprungLayout(spec).steeringWheelbase
        : this.description.wheelbase;
    this.options = options;
  }

  /** Its wheels are simulated, and not merely drawn. */
  get wheeled(): boolean {
    return simulatesWheels(this.description);
  }

  resultOf<Result>(manoeuvre: (suite: TestSuite) => Result): Result {
    if (!this.results.has(manoeuvre)) this.results.set(manoeuvre, manoeuvre(this));
    return this.results.get(manoeuvre) as Result;
  }
}
