import { use } from "../make.ts";
import { everywhere, mapBlocks, mapExpressions } from "../rewrite.ts";
import type { Expression, Statement } from "../tree.ts";
import { sameType } from "../types.ts";
import { isLoop, leaves } from "../walk.ts";
import { fold, isConstant } from "./folding.ts";
import { HEAP, isRebindable, type Storage, usageOf, variableOf } from "./usage.ts";

/** For a variable, the constant or other variable that has the same value. */
type Copies = Map<Storage, Expression>;

function forget(copies: Copies, writes: ReadonlySet<Storage>): void {
  for (const [variable, value] of copies) {
    const source = variableOf(value);
    const isStale = source && (writes.has(source) || (isRebindable(value) && writes.has(HEAP)));
    if (isStale || writes.has(variable)) copies.delete(variable);
  }
}

function remember(copies: Copies, statement: Statement): void {
  if (statement.kind !== "declare" && statement.kind !== "assign") return;
  const { value } = statement;
  const target = statement.kind === "declare" ? use(statement.local) : statement.target;
  const [variable, source] = [variableOf(target), value && variableOf(value)];
  // A value of a narrower type, such as null, might not be allowed where the variable is.
  if (!value || !variable || variable === source || !sameType(target.type, value.type)) return;
  // A field stays in any case, so it takes the local's place, and the local may then go.
  if (target.kind === "field" && value.kind === "local") copies.set(value.local, target);
  else if (source || isConstant(value)) copies.set(variable, value);
}

/** Reads a copy's source in its place, and folds the constants and branches that this brings to light. */
export function propagateCopies(block: Statement[], copies: Copies = new Map()): Statement[] {
  const change = everywhere((part) => {
    const variable = variableOf(part);
    return variable ? (copies.get(variable) ?? part) : fold(part);
  });
  const result: Statement[] = [];
  for (const original of block) {
    if (isLoop(original)) forget(copies, usageOf(original).writes);
    const head = mapExpressions(original, change);
    if (head.kind === "if" && head.condition.kind === "literal") {
      result.push(...propagateCopies(head.condition.value ? head.whenTrue : head.whenFalse, copies));
    } else {
      const statement = mapBlocks(head, (inner) => propagateCopies(inner, new Map(copies)));
      forget(copies, usageOf(statement).writes);
      remember(copies, statement);
      result.push(statement);
    }
    if (leaves(result)) break;
  }
  return result;
}
