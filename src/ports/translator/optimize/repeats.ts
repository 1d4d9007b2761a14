import { use } from "../make.ts";
import { everywhere, mapBlocks, mapExpressions } from "../rewrite.ts";
import type { Expression, Statement } from "../tree.ts";
import { sameType } from "../types.ts";
import { isLoop, operandsOf } from "../walk.ts";
import { keyOf } from "./keys.ts";
import { isPure, readsOf, type Storage, usageOf, variableOf } from "./usage.ts";

/** By an expression's key: the variable that has its value, until one of `needs` is written. */
type Results = Map<string, { holder: Expression; needs: Storage[] }>;

const isWork = (value: Expression): boolean =>
  isPure(value) && !variableOf(value) && operandsOf(value).length > 0;

function forget(results: Results, writes: ReadonlySet<Storage>): void {
  for (const [key, { needs }] of results) if (needs.some((each) => writes.has(each))) results.delete(key);
}

function remember(results: Results, statement: Statement): void {
  if ((statement.kind !== "declare" && statement.kind !== "assign") || !statement.value) return;
  const { value } = statement;
  const holder = statement.kind === "declare" ? use(statement.local) : statement.target;
  const variable = variableOf(holder);
  if (!variable || !isWork(value) || !sameType(holder.type, value.type)) return;
  const reads = readsOf(value);
  if (!reads.has(variable)) results.set(keyOf(value), { holder, needs: [variable, ...reads] });
}

/** Reads a variable in place of an expression whose value it still has. It adds none, since that costs more. */
export function reuseResults(block: Statement[], results: Results = new Map()): Statement[] {
  const change = everywhere((part) => (isWork(part) && results.get(keyOf(part))?.holder) || part);
  return block.map((original) => {
    const { writes } = usageOf(original);
    if (isLoop(original)) forget(results, writes);
    const statement = mapBlocks(mapExpressions(original, change), (inner) =>
      reuseResults(inner, new Map(results)),
    );
    forget(results, writes);
    remember(results, statement);
    return statement;
  });
}
