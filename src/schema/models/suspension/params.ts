import { commonParams, type SpecOf, stepRate } from "../../common.ts";
import { defaultLatticeStiffness } from "../../derived.ts";
import { choice, count, type ParamReader, quantity, type Range, type ValuesOf } from "../../param.ts";
import type { WithAxles } from "../../wheeled/axle.ts";
import { wheeledParams } from "../../wheeled/params.ts";
import { springParams } from "./spring-params.ts";

const inactive = (car: ParamReader): string | undefined =>
  car.value("chassis.body") === "lattice" ? undefined : "It acts only on a lattice body.";

export const suspensionParams = {
  step_rate: stepRate(60),
  ...wheeledParams,
  chassis: {
    ...wheeledParams.chassis,
    body: choice({
      label: "Body",
      options: ["rigid", "lattice"],
      default: "rigid",
      help: "A lattice of particles and springs flexes and dents, at ten times the cost or more.",
    }),
  },
  suspension: { front: springParams("tire.front"), rear: springParams("tire.rear") },
  lattice: {
    n: count({
      label: "Particles a side",
      unit: "",
      default: 4,
      slider: [2, 8],
      limits: [2, 8],
      inactive,
      help: "Particles along each side of the body. More gives finer dents, and costs much more.",
    }),
    stiffness: quantity({
      label: "Body stiffness",
      unit: "N/m",
      slider: [1e5, 5e7],
      limits: [0.001, 1e13],
      log: true,
      inactive,
      default: { formula: "10,000 × mass", derive: defaultLatticeStiffness },
      help: "About the force per metre that squashes the whole body end to end. Lower wobbles like jelly.",
    }),
    damping: quantity({
      label: "Body damping",
      unit: "",
      default: 0.3,
      slider: [0, 1],
      limits: [0, 100],
      inactive,
      help: "The soft body's damping ratio. Higher stops a wobble sooner.",
    }),
    yield_strain: quantity({
      label: "Yield strain",
      unit: "",
      default: 0.015,
      slider: [0.005, 0.5],
      limits: [0, 100],
      log: true,
      inactive,
      help: "A spring stretched or squashed by more than this share stays deformed. Lower dents more easily.",
    }),
  },
  ...commonParams,
};

/** What a lattice's stiffness is held to, N/m. Softer, it collapses under its own weight; stiffer, it is rigid at a great cost. */
export const stiffnessRange = (mass: number): Range => [100 * mass, 100000 * mass];

export type SuspensionSpec = SpecOf<"suspension", typeof suspensionParams> & WithAxles;
export type SpringSpec = ValuesOf<ReturnType<typeof springParams>>;
