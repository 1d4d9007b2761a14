import { constantValue } from "../../analysis/constants.ts";
import { type Expression, type ExpressionOf, lineageOf, type Member, type Type } from "../../tree.ts";
import { pascalCase } from "../../words.ts";
import type { Context } from "../context.ts";
import {
  ATOM,
  atom,
  BITWISE,
  bound,
  CONDITIONAL,
  type Doc,
  decimalOf,
  group,
  HELPER_CONSTANTS,
  indent,
  isIntegral,
  line,
  type Printed,
  printBinary,
  printItems,
  softline,
  UNARY,
} from "../layout.ts";
import { membersInSight } from "../names.ts";
import { CSHARP, typeName } from "./spelling.ts";

export interface CSharpContext extends Context {
  /** The `using` lines that the file needs so far. */
  usings: Set<string>;
}

const NAMED_NUMBERS = new Map([
  [Infinity, "double.PositiveInfinity"],
  [-Infinity, "double.NegativeInfinity"],
  [Number.NaN, "double.NaN"],
]);

const isSmallInteger = (value: Expression): boolean => isIntegral(value) && Math.abs(value.value) < 2 ** 31;

/** Whether C# takes a double's text for an int, as it does `2` and `count + 1`. */
function looksInt(value: Expression): boolean {
  if (value.kind === "conditional") return looksInt(value.whenTrue) && looksInt(value.whenFalse);
  if (value.kind === "binary")
    return "+-".includes(value.operator) && looksInt(value.left) && looksInt(value.right);
  return value.kind === "toDouble" || isSmallInteger(value);
}

/** A double that C# also takes for one. */
function printAsDouble(value: Expression, context: CSharpContext): Printed {
  const printed = print(value, context);
  if (value.type.kind !== "double" || !looksInt(value)) return printed;
  if (value.kind === "number") return { ...printed, doc: `${value.value}.0` };
  return { doc: ["(double)", bound(printed, UNARY)], precedence: UNARY };
}

function printNumber({ value, type }: ExpressionOf<"number">, context: CSharpContext): Printed {
  const helper = HELPER_CONSTANTS.get(value);
  if (helper) return atom(qualified("Portable", pascalCase(helper), context));
  if (Math.abs(value) === Math.PI) context.usings.add("System");
  const size =
    Math.abs(value) === Math.PI ? "Math.PI" : (type.kind === "int" ? String : decimalOf)(Math.abs(value));
  const text = `${value < 0 ? "-" : ""}${size}${/^\d+$/.test(size) && Math.abs(value) >= 2 ** 31 ? ".0" : ""}`;
  return { doc: NAMED_NUMBERS.get(value) ?? text, precedence: value < 0 ? UNARY : ATOM };
}

/** `using static` would be shorter, but under Mono a game's own class of the same name would outrank it. */
function qualified(holder: string, name: string, context: Context): string {
  // A field may have the name of its own class, and C# tells the two apart.
  const isInTheWay = (member: Member): boolean =>
    CSHARP.ofMember(member) === holder && !(member.kind === "field" && typeName(member.type) === holder);
  return `${membersInSight(context.owner).some(isInTheWay) ? "Core." : ""}${holder}.${name}`;
}

function staticName(member: Member, context: CSharpContext): string {
  const [{ owner }, name] = [member, CSHARP.ofMember(member)];
  if (lineageOf(context.owner).includes(owner)) return name;
  return qualified(owner.name, name, context);
}

/** In `Portable.cs`. System.Math's own differ from JavaScript's on ±0, NaN or halves. */
const HELPERS = ["Min", "Max", "Sign", "Round"];

export const printArguments = (args: Doc[]): Doc => printItems("(", args, ")", softline, "");

function printCall(callee: Doc, args: Expression[], context: CSharpContext): Printed {
  return atom(callee, printArguments(args.map((argument) => printValue(argument, context))));
}

function printMath({ name, type, args }: ExpressionOf<"math">, context: CSharpContext): Printed {
  const spelled = name === "ceil" ? "Ceiling" : pascalCase(name);
  if (type.kind === "double" && HELPERS.includes(spelled))
    return printCall(qualified("Portable", spelled, context), args, context);
  context.usings.add("System");
  // System.Math has overloads for ints.
  return atom(
    `Math.${spelled}`,
    printArguments(args.map((argument) => printAsDouble(argument, context).doc)),
  );
}

/** Mono's compiler drops `+ 0`, which turns −0 into 0. */
export const addsZero = (operator: string | undefined, ...sides: Expression[]): boolean =>
  operator === "+" && sides.some((side) => side.type.kind === "double" && constantValue(side) === 0);

function printOperation({ operator, left, right }: ExpressionOf<"binary">, context: CSharpContext): Printed {
  if (addsZero(operator, left, right))
    return printCall(qualified("Portable", "Add", context), [left, right], context);
  const needsDouble = "*/%".includes(operator) && looksInt(left) && looksInt(right);
  const onRight = needsDouble && left.kind !== "number" && right.kind === "number";
  const printLeft = needsDouble && !onRight ? printAsDouble : print;
  return printBinary(
    operator,
    operator,
    printLeft(left, context),
    (onRight ? printAsDouble : print)(right, context),
  );
}

function printConditional(value: ExpressionOf<"conditional">, context: CSharpContext): Printed {
  const { condition, whenTrue, whenFalse, type } = value;
  // C# 7 needs one branch to have the result's type.
  const needsCast = ![whenTrue, whenFalse].some((branch) => typeName(branch.type) === typeName(type));
  const first = print(whenTrue, context);
  const yes = needsCast ? [`(${typeName(type)})`, bound(first, UNARY)] : bound(first, BITWISE);
  const branches = [line, "? ", indent(yes), line, ": ", print(whenFalse, context).doc];
  return {
    doc: group([bound(print(condition, context), BITWISE), indent(branches)]),
    precedence: CONDITIONAL,
  };
}

const memberOn = (object: Expression, member: Member, context: CSharpContext): Doc =>
  object.kind === "this"
    ? CSHARP.ofMember(member)
    : [bound(print(object, context), ATOM), ".", CSHARP.ofMember(member)];

function printNewArray(type: Type, size: Doc): Printed {
  const [, element, rest] = /^(\w+)\[\](.*)$/.exec(typeName(type)) ?? [];
  return { doc: [`new ${element}[`, size, `]${rest}`], precedence: UNARY };
}

export const printList = (items: Expression[], context: CSharpContext): Doc =>
  printItems(
    "{",
    items.map((item) => printValue(item, context)),
    items.length > 0 ? "}" : " }",
    line,
  );

function print(value: Expression, context: CSharpContext): Printed {
  switch (value.kind) {
    case "number":
      return printNumber(value, context);
    case "literal":
      return atom(JSON.stringify(value.value));
    case "this":
      return atom("this");
    case "super":
      return atom("base");
    case "local":
      return atom(context.locals.get(value.local) ?? "");
    case "constant":
      return atom(staticName(value.constant, context));
    case "field":
      return atom(memberOn(value.object, value.field, context));
    case "element":
      return atom(bound(print(value.array, context), ATOM), "[", printValue(value.index, context), "]");
    case "length":
      return atom(bound(print(value.array, context), ATOM), ".Length");
    case "call": {
      const { receiver, routine, args } = value;
      return printCall(
        receiver ? memberOn(receiver, routine, context) : staticName(routine, context),
        args,
        context,
      );
    }
    case "new":
      return printCall(`new ${value.class.name}`, value.args, context);
    case "newArray":
      return printNewArray(value.type, printValue(value.size, context));
    case "list":
      if (value.items.length === 0) return printNewArray(value.type, "0");
      return atom(`new ${typeName(value.type)} `, printList(value.items, context));
    case "math":
      return printMath(value, context);
    case "negate":
      return { doc: ["-", bound(printAsDouble(value.operand, context), ATOM)], precedence: UNARY };
    case "not":
      return { doc: ["!", bound(print(value.operand, context), UNARY)], precedence: UNARY };
    case "toDouble":
      return print(value.operand, context);
    case "toInt":
      return printCall(qualified("Portable", "ToInt", context), [value.operand], context);
    case "binary":
      return printOperation(value, context);
    case "conditional":
      return printConditional(value, context);
  }
}

/** A whole expression. The lines that it runs on to are indented. */
export function printValue(value: Expression, context: CSharpContext): Doc {
  const { doc, chain } = print(value, context);
  return chain ? indent(doc) : doc;
}
