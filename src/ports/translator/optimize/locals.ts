// In GDScript, setting a local costs nearly as much as two multiplications.
import { evaluate } from "../make.ts";
import { everywhere, mapBlocks, mapExpressions } from "../rewrite.ts";
import type { Expression, Local, Statement } from "../tree.ts";
import { blocksOf, isLoop, operandsOf, partsOf, statementsIn } from "../walk.ts";
import { inputsOf, isPure, readsOf, type Storage, targetOf, usageOf, variableOf } from "./usage.ts";

/** A longer expression keeps its name, for the reader's sake. */
const LONGEST = 60;

export function countReads(block: Statement[]): Map<Storage, number> {
  const counts = new Map<Storage, number>();
  const count = (part: Expression): void => {
    if (part.kind === "local") counts.set(part.local, (counts.get(part.local) ?? 0) + 1);
    else operandsOf(part).forEach(count);
  };
  for (const statement of statementsIn(block)) inputsOf(statement).forEach(count);
  return counts;
}

/** Removes the locals that nothing reads, and what is then left with nothing to do. */
export function removeUnused(body: Statement[]): Statement[] {
  const counts = countReads(body);
  let changed = false;
  const sweep = (block: Statement[]): Statement[] =>
    block.flatMap((original) => {
      const statement = mapBlocks(original, sweep);
      const variable = targetOf(statement);
      const value = "value" in statement ? statement.value : undefined;
      const isIdle = variable
        ? (!("owner" in variable) && !counts.has(variable)) || (value && variableOf(value) === variable)
        : statement.kind === "if" && blocksOf(statement).flat().length === 0;
      if (!isIdle) return statement;
      changed = true;
      return value && (value.kind === "call" || value.kind === "new") ? evaluate(value) : [];
    });
  const swept = sweep(body);
  return changed ? removeUnused(swept) : swept;
}

/** The block with a value in place of its local's one use, if nothing on the way there changes that value. */
function moveToUse(block: Statement[], from: number, local: Local, value: Expression): boolean {
  const needed = [local, ...readsOf(value)];
  for (let index = from; index < block.length; index++) {
    const statement = block[index];
    const { reads, writes } = usageOf(statement);
    if (!reads.has(local)) {
      if (needed.some((storage) => writes.has(storage))) return false;
    } else if (isLoop(statement)) {
      return false;
    } else if (inputsOf(statement).some((input) => readsOf(input).has(local))) {
      block[index] = mapExpressions(
        statement,
        everywhere((part) => (variableOf(part) === local ? value : part)),
      );
      return true;
    } else {
      let moved = false;
      const changed = mapBlocks(statement, (original) => {
        const inner = [...original];
        moved ||= moveToUse(inner, 0, local, value);
        return inner;
      });
      if (moved) block[index] = changed;
      return moved;
    }
  }
  return false;
}

/** Writes the value of a local that is set once and read once where it is read. */
export function substituteSingleUses(body: Statement[]): Statement[] {
  const counts = countReads(body);
  const assigned = new Set(statementsIn(body).map((each) => each.kind === "assign" && targetOf(each)));
  const visit = (original: Statement[]): Statement[] => {
    const block = [...original];
    const kept: Statement[] = [];
    for (const [index, statement] of block.entries()) {
      if (statement.kind === "declare" && statement.value) {
        const { local, value } = statement;
        const isMovable =
          counts.get(local) === 1 &&
          !assigned.has(local) &&
          isPure(value) &&
          partsOf(value).length <= LONGEST;
        if (isMovable && moveToUse(block, index + 1, local, value)) continue;
      }
      kept.push(mapBlocks(statement, visit));
    }
    return kept;
  };
  return visit(body);
}
