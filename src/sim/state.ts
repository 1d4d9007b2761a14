import type { Angle } from "./math/angle.ts";
import type { Vector3 } from "./math/vector.ts";

interface Fields {
  readonly owner: Record<string, number>;
  readonly names: readonly string[];
}

/** A piece of what a step changes: some number fields of an object, or a whole array. */
export type StatePart = Fields | Float64Array;

export function fields<Name extends string>(
  owner: Record<NoInfer<Name>, number>,
  ...names: Name[]
): StatePart {
  return { owner, names };
}

export const vectorState = (vector: Vector3): StatePart => fields(vector, "x", "y", "z");
export const angleState = (angle: Angle): StatePart => fields(angle, "radians", "sin", "cos");

const isFields = (part: StatePart): part is Fields => !(part instanceof Float64Array);

function sizeOf(parts: readonly StatePart[]): number {
  return parts.reduce((size, part) => size + (isFields(part) ? part.names : part).length, 0);
}

export function saveState(parts: readonly StatePart[]): Float64Array {
  const saved = new Float64Array(sizeOf(parts));
  let at = 0;
  for (const part of parts) {
    if (isFields(part)) for (const name of part.names) saved[at++] = part.owner[name];
    else for (const value of part) saved[at++] = value;
  }
  return saved;
}

export function loadState(parts: readonly StatePart[], saved: Float64Array): void {
  if (saved.length !== sizeOf(parts)) {
    throw new RangeError("this snapshot is of another kind of car, or from another version of Gripbench");
  }
  let at = 0;
  for (const part of parts) {
    if (isFields(part)) for (const name of part.names) part.owner[name] = saved[at++];
    else for (let i = 0; i < part.length; i++) part[i] = saved[at++];
  }
}
