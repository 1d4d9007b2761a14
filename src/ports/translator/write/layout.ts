// Layout that both languages share. Prettier's printer chooses the line breaks.
import { builders, printer } from "prettier/doc";
import type { Expression, ExpressionOf, Member, Operator } from "../tree.ts";

export type Doc = builders.Doc;
export const { fill, group, hardline, ifBreak, indent, join, line, lineSuffix, softline } = builders;

export function render(doc: Doc, printWidth: number, useTabs: boolean): string {
  return printer.printDocToString([doc, hardline], { printWidth, tabWidth: 4, useTabs }).formatted;
}

export const lines = (docs: Doc[]): Doc => join(hardline, docs);

/** Groups of lines, with so many blank ones between them. Empty groups are left out. */
export const paragraphs = (groups: Doc[][], blanks = 1): Doc =>
  join(Array(blanks + 1).fill(hardline), groups.filter((docs) => docs.length > 0).map(lines));

/** Breaks prose at spaces, keeping its own line breaks unless one of its lines is too long. */
export function wrap(text: readonly string[], width: number): string[] {
  if (text.every((each) => each.length <= width)) return [...text];
  return text
    .join("\n")
    .split(/\n\n/)
    .flatMap((paragraph) => [
      "",
      ...(paragraph.replaceAll("\n", " ").match(new RegExp(`\\S.{0,${width - 1}}(?= |$)|\\S+`, "g")) ?? []),
    ])
    .slice(1);
}

/** Constants, fields, the constructor, then methods and functions; each group in the source's order. */
export function sections(members: readonly Member[]): Member[][] {
  const kinds = ["constant", "field", "constructor", "method", "function"];
  return kinds.map((kind) => members.filter((member) => member.kind === kind));
}

/** Of `a ? b : c`, the loosest expression. */
export const CONDITIONAL = 0;
/** Of the bitwise operators, and so the least that can stand inside a conditional without parentheses. */
export const BITWISE = 0.5;

/** Tighter is higher. Both languages agree, but for the bitwise operators, which always get parentheses. */
const PRECEDENCE: Record<Operator, number> = {
  "||": 1,
  "&&": 2,
  "==": 3,
  "!=": 3,
  "<": 3,
  "<=": 3,
  ">": 3,
  ">=": 3,
  "&": BITWISE,
  "|": BITWISE,
  "^": BITWISE,
  ">>": BITWISE,
  "+": 4,
  "-": 4,
  "*": 5,
  "/": 5,
  "%": 5,
};
export const UNARY = 6;
export const ATOM = 7;

export const precedenceOf = (operator: Operator): number => PRECEDENCE[operator];

/** An expression's text, and how tightly it holds together. */
export interface Printed {
  doc: Doc;
  precedence: number;
  /** For a binary expression: its operands and operators, so that a chain breaks as one. */
  chain?: Doc[];
}

export const atom = (...doc: Doc[]): Printed => ({ doc, precedence: ATOM });

export const bound = ({ doc, precedence }: Printed, least: number): Doc =>
  precedence >= least ? doc : ["(", indent(doc), ")"];

/** Lines break before an operator. Operands keep their grouping, since rounding depends on it. */
export function printBinary(operator: Operator, spelling: string, left: Printed, right: Printed): Printed {
  const precedence = precedenceOf(operator);
  const comparison = PRECEDENCE["=="];
  // For the reader, `&&` gets parentheses inside `||`.
  const least = precedence === BITWISE ? UNARY : operator === "||" ? comparison : precedence + 1;
  const continues = left.precedence === precedence && precedence !== BITWISE && precedence !== comparison;
  const head = continues && left.chain ? left.chain : [bound(left, least)];
  // A short factor stays beside the parenthesis that it multiplies.
  const gap =
    precedence === PRECEDENCE["*"] && left.precedence >= UNARY && right.precedence < least ? " " : line;
  const chain = [...head, gap, [spelling, " ", bound(right, least)]];
  return { doc: group(chain), precedence, chain };
}

/** JavaScript's constants that the other languages lack. Each port's Portable class has them. */
export const HELPER_CONSTANTS = new Map([
  [Math.LOG2E, "log2E"],
  [Math.SQRT2, "sqrt2"],
  [Math.SQRT1_2, "sqrtHalf"],
]);

/** A finite number of 0 or more. A large round one reads better with an exponent. */
export function decimalOf(value: number): string {
  const short = value.toExponential();
  return (value >= 1e6 && short.length < String(value).length - 2 ? short : String(value)).replace("e+", "e");
}

export const isIntegral = (expression: Expression): expression is ExpressionOf<"number"> =>
  expression.kind === "number" && Number.isInteger(expression.value);

/** Items between brackets: on one line, or else on the next, or else one a line. */
export function printItems(open: Doc, items: Doc[], close: Doc, edge: Doc, closing: Doc = edge): Doc {
  if (items.length === 0) return [open, close];
  return group([open, indent([edge, group(join([",", line], items))]), closing, close]);
}
