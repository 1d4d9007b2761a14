import { type Expression, isRoutine, type Member, type Statement, type StatementOf } from "./tree.ts";

const present = <T>(...items: (T | undefined)[]): T[] => items.filter((item) => item !== undefined);

/** In the order that JavaScript evaluates them. */
export function operandsOf(expression: Expression): Expression[] {
  if ("args" in expression) {
    return present(expression.kind === "call" ? expression.receiver : undefined, ...expression.args);
  }
  if ("operand" in expression) return [expression.operand];
  switch (expression.kind) {
    case "field":
      return [expression.object];
    case "element":
      return [expression.array, expression.index];
    case "length":
      return [expression.array];
    case "newArray":
      return [expression.size];
    case "list":
      return expression.items;
    case "binary":
      return [expression.left, expression.right];
    case "conditional":
      return [expression.condition, expression.whenTrue, expression.whenFalse];
    default:
      return [];
  }
}

/** An expression and everything in it. */
export function partsOf(expression: Expression): Expression[] {
  const parts = [expression];
  for (const part of parts) parts.push(...operandsOf(part));
  return parts;
}

export const isLoop = ({ kind }: Statement): boolean => kind === "for" || kind === "each";

/** The blocks directly inside a statement. */
export function blocksOf(statement: Statement): Statement[][] {
  if (statement.kind === "if") return [statement.whenTrue, statement.whenFalse];
  if (statement.kind === "switch") return statement.cases.map(({ body }) => body);
  return "body" in statement ? [statement.body] : [];
}

/** A block's statements, at every depth. */
export function statementsIn(block: readonly Statement[]): Statement[] {
  const found: Statement[] = [];
  const visit = (statement: Statement): void => {
    found.push(statement);
    if (statement.kind === "for") found.push(...present(statement.start, statement.update));
    for (const inner of blocksOf(statement)) inner.forEach(visit);
  };
  block.forEach(visit);
  return found;
}

/** A statement's own expressions, without those of the statements inside it. */
export function expressionsOf(statement: Statement): Expression[] {
  if (statement.kind === "assign") return [statement.target, statement.value];
  if (statement.kind === "each") return [statement.array];
  if (statement.kind === "switch") return [statement.subject, ...statement.cases.flatMap((c) => c.labels)];
  if ("condition" in statement) return [statement.condition];
  return "value" in statement ? present(statement.value) : [];
}

/** Every expression of a member, at every depth. */
export function expressionsIn(member: Member): Expression[] {
  const roots = isRoutine(member)
    ? [...(member.baseArguments ?? []), ...statementsIn(member.body ?? []).flatMap(expressionsOf)]
    : present(member.kind === "field" ? member.initial : member.value);
  return roots.flatMap(partsOf);
}

/** Whether control never reaches the end of a block. */
export function leaves(block: readonly Statement[]): boolean {
  const last = block.at(-1);
  if (last?.kind === "if") return leaves(last.whenTrue) && leaves(last.whenFalse);
  if (last?.kind === "switch") {
    return last.cases.some(({ labels }) => labels.length === 0) && blocksOf(last).every(leaves);
  }
  return last?.kind === "return" || last?.kind === "break" || last?.kind === "continue";
}

/** The `if` that is the whole of an `else`, with no comment of its own. */
export function elseIf([first, ...rest]: readonly Statement[]): StatementOf<"if"> | undefined {
  return first?.kind === "if" && rest.length === 0 && first.comments.before.length === 0 ? first : undefined;
}
