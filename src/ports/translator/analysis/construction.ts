import { ownField, use } from "../make.ts";
import type { Refusals } from "../refusal.ts";
import {
  type Class,
  constructorOf,
  type Expression,
  type Field,
  lineageOf,
  noComments,
  type Routine,
  type Statement,
  VOID,
} from "../tree.ts";
import { expressionsIn, partsOf } from "../walk.ts";
import type { Effects } from "./effects.ts";

/** A constructor that passes its arguments on to its base's, which C# does not inherit. */
function addConstructor(type: Class): Routine {
  const parameters = ((type.base && constructorOf(type.base)?.parameters) ?? []).map((local) => ({
    ...local,
  }));
  const routine: Routine = {
    kind: "constructor",
    name: "constructor",
    place: type.place,
    comments: noComments(),
    owner: type,
    access: type.form === "abstract" ? "protected" : "public",
    type: VOID,
    parameters,
    baseArguments: parameters.map(use),
    body: [],
  };
  type.members.push(routine);
  return routine;
}

/** Both languages give fields their first values before a base's constructor runs, and C# has no `this` there. */
const needsConstructor = (initial: Expression): boolean =>
  partsOf(initial).some(({ kind }) => kind === "this" || kind === "super");

/** Gives a class the constructor that does what JavaScript's does. Its base must have had its turn. */
export function completeConstructor(type: Class): void {
  const fields = type.members.filter((member): member is Field => member.kind === "field");
  const assignments = fields.flatMap((field): Statement[] => {
    const { initial: value, place } = field;
    if (!value || !needsConstructor(value)) return [];
    field.initial = undefined;
    return [{ kind: "assign", target: ownField(field), value, place, comments: noComments() }];
  });
  const isNeeded = assignments.length > 0 || (type.base && constructorOf(type.base));
  const routine = constructorOf(type) ?? (isNeeded ? addConstructor(type) : undefined);
  routine?.body?.unshift(...assignments);
}

/** While a base is being made, a subclass's fields are undefined in JavaScript and already set elsewhere. */
export function checkConstructor(routine: Routine, effects: Effects, refusals: Refusals): void {
  const reached = new Set([routine]);
  for (const each of reached) {
    for (const part of expressionsIn(each)) {
      if (part.kind === "call" && (part.receiver?.kind === "this" || part.receiver?.kind === "super"))
        reached.add(part.routine);
    }
  }
  const isOverriddenBelow = (method: Routine): boolean =>
    effects
      .overridersOf(method)
      .some(({ owner }) => owner !== routine.owner && lineageOf(owner).includes(routine.owner));
  const method = [...reached].find(isOverriddenBelow);
  if (method)
    refusals.add(routine.place, `a constructor must not call ${method.name}, which a subclass overrides`);
}
