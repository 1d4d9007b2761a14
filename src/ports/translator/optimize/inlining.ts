import { assign, declare, use } from "../make.ts";
import { mapBlocks, replaceIn } from "../rewrite.ts";
import type { Expression, Local, Routine, Statement } from "../tree.ts";
import { blocksOf, expressionsIn, isLoop, statementsIn } from "../walk.ts";
import { withoutJumps } from "./jumps.ts";
import { calleeOf } from "./usage.ts";

/** Up to this many parts of expressions, a call would be a tenth or more of a routine's cost. */
const SMALL = 150;

const returns = (block: Statement[]): boolean => statementsIn(block).some(({ kind }) => kind === "return");

/** Whether a routine is worth writing out at each of its calls, and can be. */
export function isInlined(routine: Routine, calls: number): boolean {
  const loops = statementsIn(routine.body ?? []).filter(isLoop);
  return !loops.flatMap(blocksOf).some(returns) && (calls === 1 || expressionsIn(routine).length <= SMALL);
}

/** A block in which every local is a new one, so that a routine can be written out twice. */
function withNewLocals(block: Statement[], renew: (local: Local) => Local): Statement[] {
  const redeclare = (statement: Statement): Statement => {
    const copy = mapBlocks(statement, (inner) => inner.map(redeclare));
    if (copy.kind === "for") return { ...copy, start: copy.start && redeclare(copy.start) };
    return "local" in copy ? { ...copy, local: renew(copy.local) } : copy;
  };
  return block.map((each) =>
    redeclare(replaceIn(each, (part) => (part.kind === "local" ? use(renew(part.local)) : part))),
  );
}

function bodyAt({ parameters, body = [] }: Routine, args: Expression[], result?: Local): Statement[] {
  const locals = new Map<Local, Local>();
  const renew = (local: Local): Local => {
    const copy = locals.get(local) ?? { ...local };
    locals.set(local, copy);
    return copy;
  };
  const passing = parameters.map((parameter, index) => declare(renew(parameter), args[index]));
  const copy = withNewLocals(body, renew);
  const last = copy.at(-1);
  if (result && last?.kind === "return" && !returns(copy.slice(0, -1)))
    return [...passing, ...copy.slice(0, -1), declare(result, last.value)];
  const give = (jump: Statement): Statement[] =>
    result && jump.kind === "return" && jump.value ? [assign(use(result), jump.value)] : [];
  return [...passing, ...(result ? [declare(result)] : []), ...withoutJumps(copy, "return", give)];
}

/** Writes out the body of each of these routines in place of its calls. */
export function inline(block: Statement[], routines: ReadonlySet<Routine>): Statement[] {
  return block.flatMap((statement) => {
    const callee = calleeOf(statement);
    if (callee && routines.has(callee) && "value" in statement && statement.value?.kind === "call")
      return bodyAt(callee, statement.value.args, statement.kind === "declare" ? statement.local : undefined);
    return mapBlocks(statement, (inner) => inline(inner, routines));
  });
}
