import { constantValue } from "../../analysis/constants.ts";
import { type Expression, type ExpressionOf, lineageOf, type Member } from "../../tree.ts";
import { snakeCase } from "../../words.ts";
import type { Context } from "../context.ts";
import {
  ATOM,
  atom,
  BITWISE,
  bound,
  CONDITIONAL,
  type Doc,
  group,
  ifBreak,
  indent,
  line,
  type Printed,
  precedenceOf,
  printBinary,
  printItems,
  softline,
  UNARY,
} from "../layout.ts";
import { printDouble } from "./numbers.ts";
import { GDSCRIPT, GLOBALS, HELPERS, isPacked, typeName } from "./spelling.ts";

export const printArguments = (args: Doc[]): Doc => printItems("(", args, ")", softline);

function printCall(callee: Doc, args: Expression[], context: Context): Printed {
  return atom(callee, printArguments(args.map((argument) => printConverted(argument, context).doc)));
}

/** For places where Godot itself turns an int into a float. */
export function printConverted(value: Expression, context: Context): Printed {
  return print(value.kind === "toDouble" ? value.operand : value, context);
}

/**
 * Godot's minf and maxf give their second argument on a tie or a NaN. With a constant first that is JavaScript's
 * result, but for the greater of 0 and −0: there 0 goes second, and a NaN is lost.
 */
function printExtreme(name: "min" | "max", args: Expression[], context: Context): Printed {
  const constant = args.find((argument) => constantValue(argument) !== undefined);
  if (!constant) return printCall(`${HELPERS}.${name}`, args, context);
  const other = args[0] === constant ? args[1] : args[0];
  return printCall(
    `${name}f`,
    name === "max" && constantValue(constant) === 0 ? [other, constant] : [constant, other],
    context,
  );
}

function printMath({ name, type, args }: ExpressionOf<"math">, context: Context): Printed {
  if (type.kind === "int") return printCall(`${name}i`, args, context);
  if (name === "min" || name === "max") return printExtreme(name, args, context);
  if (name === "sign" || name === "round") return printCall(`${HELPERS}.${name}`, args, context);
  return printCall(name === "sqrt" ? name : `${name}f`, args, context);
}

function printOperation({ operator, left, right }: ExpressionOf<"binary">, context: Context): Printed {
  if (operator === "%" && left.type.kind === "double") return printCall("fmod", [left, right], context);
  const spelling = { "&&": "and", "||": "or" }[operator as string] ?? operator;
  const first = right.kind === "toDouble" ? print(left, context) : printConverted(left, context);
  return printBinary(operator, spelling, first, printConverted(right, context));
}

function printConditional(value: ExpressionOf<"conditional">, context: Context): Printed {
  const { condition, whenTrue, whenFalse, type } = value;
  const branch = (side: Expression): Printed => {
    const printed = print(side, context);
    const isTyped =
      side.kind === "list"
        ? isPacked(type)
        : side.kind === "literal" || typeName(side.type) === typeName(type);
    return isTyped ? printed : atom("(", bound(printed, BITWISE), ` as ${typeName(type)})`);
  };
  const test = bound(print(condition, context), BITWISE);
  return {
    doc: group([bound(branch(whenTrue), BITWISE), line, "if ", test, line, "else ", branch(whenFalse).doc]),
    precedence: CONDITIONAL,
  };
}

function staticName(member: Member, context: Context): string {
  const name = GDSCRIPT.ofMember(member);
  const isInSight = lineageOf(context.owner).includes(member.owner) && !GLOBALS.has(name);
  return isInSight ? name : `${GDSCRIPT.ofClass(member.owner)}.${name}`;
}

function memberOn(object: Expression, member: Member, context: Context): Doc {
  const name = GDSCRIPT.ofMember(member);
  const isInSight = object.kind === "this" && (member.kind === "field" || !GLOBALS.has(name));
  return isInSight ? name : [bound(print(object, context), ATOM), ".", name];
}

export function printList(items: Expression[], context: Context): Doc {
  const docs = items.map((item) => print(item, context).doc);
  return printItems("[", docs, "]", softline, [ifBreak(","), softline]);
}

function printNewArray({ type, size }: ExpressionOf<"newArray">, context: Context): Printed {
  if (constantValue(size) === 0) return atom(isPacked(type) ? `${typeName(type)}()` : "[]");
  if (isPacked(type))
    return printCall(`${HELPERS}.${typeName(type).includes("Int") ? "ints" : "floats"}`, [size], context);
  // A typed array cannot be made at a size, so an untyped one is made and then given its type.
  const element = type.kind === "array" ? type.element : type;
  const kinds =
    element.kind === "object"
      ? ["TYPE_OBJECT", '&"RefCounted"', typeName(element)]
      : [builtInType(typeName(element)), '&""', "null"];
  return atom(`${HELPERS}.array`, printArguments([print(size, context).doc, ...kinds]));
}

const builtInType = (name: string): string => `TYPE_${snakeCase(name).toUpperCase()}`;

export function print(value: Expression, context: Context): Printed {
  switch (value.kind) {
    case "number":
      if (value.type.kind === "double") return printDouble(value.value);
      return { doc: String(value.value), precedence: value.value < 0 ? UNARY : ATOM };
    case "literal":
      return atom(JSON.stringify(value.value));
    case "this":
      return atom("self");
    case "super":
      return atom("super");
    case "local":
      return atom(context.locals.get(value.local) ?? "");
    case "constant":
      return atom(staticName(value.constant, context));
    case "field":
      return atom(memberOn(value.object, value.field, context));
    case "element":
      return atom(bound(print(value.array, context), ATOM), "[", print(value.index, context).doc, "]");
    case "length":
      return atom(bound(print(value.array, context), ATOM), ".size()");
    case "call": {
      const { receiver, routine, args } = value;
      return printCall(
        receiver ? memberOn(receiver, routine, context) : staticName(routine, context),
        args,
        context,
      );
    }
    case "new":
      return printCall(`${typeName(value.type)}.new`, value.args, context);
    case "newArray":
      return printNewArray(value, context);
    case "list": {
      const list = printList(value.items, context);
      return isPacked(value.type) ? atom(`${typeName(value.type)}(`, list, ")") : atom(list);
    }
    case "math":
      return printMath(value, context);
    case "negate":
      return { doc: ["-", bound(print(value.operand, context), ATOM)], precedence: UNARY };
    case "not":
      // `not` binds less tightly than a comparison.
      return {
        doc: ["not ", bound(print(value.operand, context), UNARY)],
        precedence: precedenceOf("&&") + 1,
      };
    case "toDouble":
      return printCall("float", [value.operand], context);
    case "toInt":
      return printCall(value.fits ? "int" : `${HELPERS}.to_int`, [value.operand], context);
    case "binary":
      return printOperation(value, context);
    case "conditional":
      return printConditional(value, context);
  }
}

/** A statement's expression, which needs parentheses to run over several lines. */
export function enclosed({ doc, precedence }: Printed): Doc {
  // Whatever is tighter than this breaks only inside brackets of its own.
  if (precedence >= UNARY) return doc;
  return group([ifBreak("("), indent([softline, doc]), softline, ifBreak(")")]);
}
