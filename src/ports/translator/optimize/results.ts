// Inlining leaves a result in a local that each branch sets, and that the next statement reads.
import { assign, declare, use } from "../make.ts";
import { everywhere, mapBlocks, mapExpressions } from "../rewrite.ts";
import type { Expression, Local, Statement } from "../tree.ts";
import { isLoop, leaves, partsOf, statementsIn } from "../walk.ts";
import { fold } from "./folding.ts";
import { countReads } from "./locals.ts";
import { inputsOf, isPure, targetOf, variableOf } from "./usage.ts";

/** So many parts of expressions may be written more than once. */
const MOST_REPEATED = 16;

/** A block with something else for the `local = value` that ends each way through it; undefined if one has none. */
function replaceEnds(
  block: Statement[],
  local: Local,
  change: (value: Expression) => Statement[],
): Statement[] | undefined {
  const last = block.at(-1);
  if (last?.kind === "assign" && targetOf(last) === local && isPure(last.value))
    return [...block.slice(0, -1), ...change(last.value)];
  if (leaves(block)) return block;
  if (last?.kind !== "if") return undefined;
  const [whenTrue, whenFalse] = [last.whenTrue, last.whenFalse].map((side) =>
    replaceEnds(side, local, change),
  );
  return whenTrue && whenFalse && [...block.slice(0, -1), { ...last, whenTrue, whenFalse }];
}

/** What a statement does when a local has this value. */
function given(reader: Statement, local: Local, value: Expression): Statement[] {
  const copy = mapExpressions(
    reader,
    everywhere((part) => (variableOf(part) === local ? value : fold(part))),
  );
  if (copy.kind === "declare" && copy.value) return [assign(use(copy.local), copy.value)];
  if (copy.kind !== "if" || copy.condition.kind !== "literal") return [copy];
  return copy.condition.value ? copy.whenTrue : copy.whenFalse;
}

/** `setter` with `reader` moved into its branches, if that repeats little, and no declaration. */
function merge(setter: Statement, reader: Statement, local: Local): Statement[] | undefined {
  const copies: Statement[] = [];
  const merged = replaceEnds([setter], local, (value) => {
    const copy = given(reader, local, value);
    copies.push(...statementsIn(copy));
    return copy;
  });
  const repeated = copies.filter((each, index) => copies.indexOf(each) < index);
  const parts = [reader, ...repeated].flatMap(inputsOf).flatMap(partsOf);
  const declares = repeated.some((each) => "local" in each);
  if (!merged || declares || parts.length > MOST_REPEATED || !parts.every(isPure)) return undefined;
  return reader.kind === "declare" ? [declare(reader.local), ...merged] : merged;
}

/** Moves the one use of a result into the branches that give it, so that no local is needed. */
export function forwardResults(body: Statement[]): Statement[] {
  const counts = countReads(body);
  const visit = (block: Statement[]): Statement[] => {
    const result: Statement[] = [];
    for (const reader of block) {
      const setter = result.at(-1);

      const parts = setter?.kind === "if" && !isLoop(reader) ? inputsOf(reader).flatMap(partsOf) : [];
      let merged: Statement[] | undefined;
      for (const part of parts)
        if (setter && part.kind === "local" && counts.get(part.local) === 1)
          merged ??= merge(setter, reader, part.local);
      if (merged) {
        result.pop();
        // Whatever else it reads may now be read in several places.
        for (const local of countReads([reader]).keys()) counts.delete(local);
      }
      result.push(...(merged ?? [reader]));
      if (leaves(result)) break;
    }
    return result.map((statement) => mapBlocks(statement, visit));
  };
  return visit(body);
}
