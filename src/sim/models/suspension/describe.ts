import { describeWheeled } from "../../wheeled/describe.ts";
import type { CarDescription } from "../model.ts";
import { boxOf } from "./hull.ts";
import type { SuspensionSpec } from "./params.ts";

export function describeSuspension(spec: SuspensionSpec): CarDescription {
  const rigid = { ...describeWheeled(spec), sprung: true };
  if (spec.chassis.body === "rigid") return rigid;
  const [low, high] = boxOf(rigid);
  const latticeRest = { min: [low.x, low.y, low.z], max: [high.x, high.y, high.z] } as const;
  return { ...rigid, latticeSize: spec.lattice.n, latticeRest };
}
