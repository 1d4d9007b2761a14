import {
  type ArrayLiteralExpression,
  type CallExpression,
  type ConditionalExpression,
  type NewExpression,
  Node,
  type PrefixUnaryExpression,
  SyntaxKind,
  ts,
} from "ts-morph";
import { use } from "../make.ts";
import { BOOL, DOUBLE, type Expression, INT, type Local, NULL, STRING, type Type } from "../tree.ts";
import { describe, objectOf } from "../types.ts";
import { arrayOf, TYPED_ARRAYS } from "./annotations.ts";
import { asDouble, commonType, convert, isLiteralInt } from "./conversions.ts";
import { readMathCall, readMathConstant } from "./math.ts";
import { expectNumber, operate } from "./operators.ts";
import type { Scope } from "./scope.ts";
import { declarationOf, refuse, refuseKind, withoutParentheses } from "./source.ts";

const LARGEST_INT = 2 ** 31 - 1;

/** Reads a value as this type. With none, its type is its own, and whole literals are doubles. */
export function readValue(node: Node, scope: Scope, wanted?: Type): Expression {
  const value = readExpression(node, scope, wanted);
  if (wanted) return convert(value, wanted, node);
  if (value.type.kind === "null") refuse(node, "undefined needs a type annotation");
  return isLiteralInt(value) ? asDouble(value) : value;
}

/** `hint` gives its type to an array that has none of its own. */
export function readExpression(outer: Node, scope: Scope, hint?: Type): Expression {
  const node = withoutParentheses(outer);
  refuseOptionalChain(node);
  if (Node.isNumericLiteral(node)) {
    const value = Number(node.getLiteralText());
    return { kind: "number", value, type: Number.isInteger(value) && value <= LARGEST_INT ? INT : DOUBLE };
  }
  if (Node.isStringLiteral(node)) return { kind: "literal", type: STRING, value: node.getLiteralValue() };
  if (Node.isTrueLiteral(node) || Node.isFalseLiteral(node)) {
    return { kind: "literal", type: BOOL, value: node.getLiteralValue() };
  }
  if (Node.isThisExpression(node)) return { kind: "this", type: objectOf(scope.selfAt(node)) };
  if (Node.isSuperExpression(node)) return { kind: "super", type: objectOf(scope.baseAt(node)) };
  if (Node.isIdentifier(node)) return readName(node, scope);
  if (Node.isPropertyAccessExpression(node)) {
    const constant = readMathConstant(node);
    return constant ?? readMember(readExpression(node.getExpression(), scope), node.getName(), node, scope);
  }
  if (Node.isElementAccessExpression(node)) {
    const array = readExpression(node.getExpression(), scope);
    if (array.type.kind !== "array")
      refuse(node, `only an array can be indexed, and ${describe(array.type)} is none`);
    const index = readValue(node.getArgumentExpressionOrThrow(), scope, INT);
    return { kind: "element", type: array.type.element, array, index };
  }
  if (Node.isBinaryExpression(node)) {
    const [left, right] = [node.getLeft(), node.getRight()].map((side) => readExpression(side, scope));
    return operate(node.getOperatorToken().getText(), left, right, node);
  }
  // Every type of one stand-in is the same type here, so narrowing among them changes nothing.
  if (Node.isAsExpression(node))
    return readValue(node.getExpression(), scope, scope.type(node.getTypeNodeOrThrow()));
  if (Node.isPrefixUnaryExpression(node)) return readPrefix(node, scope);
  if (Node.isPostfixUnaryExpression(node)) refuse(node, "++ and -- must be statements of their own");
  if (Node.isConditionalExpression(node)) return readConditional(node, scope, hint);
  if (Node.isArrayLiteralExpression(node)) return readList(node, scope, hint);
  if (Node.isCallExpression(node)) return readCall(node, scope);
  if (Node.isNewExpression(node)) return readNew(node, scope, hint);
  refuseKind(node);
}

function refuseOptionalChain(node: Node): void {
  if (ts.isOptionalChain(node.compilerNode)) refuse(node, "?. is outside the subset; compare with undefined");
}

const isOnlyLookedInto = (table: Node): boolean =>
  [
    SyntaxKind.ElementAccessExpression,
    SyntaxKind.PropertyAccessExpression,
    SyntaxKind.ForOfStatement,
  ].includes(table.getParentOrThrow().getKind());

function readName(node: Node, scope: Scope): Expression {
  const local = scope.find(node.getText());
  if (local) return use(local);
  if (node.getText() === "undefined") return { kind: "literal", type: NULL, value: null };
  const builtIn = readMathConstant(node);
  if (builtIn) return builtIn;
  const constant = scope.declarations.topLevel(node);
  if (constant.kind !== "constant") refuse(node, `${constant.name} is a function, which can only be called`);
  if (constant.type.kind === "array" && !node.getType().isReadonlyArray() && !isOnlyLookedInto(node)) {
    refuse(
      node,
      `${constant.name} could be written through another name, which is module state; make it readonly`,
    );
  }
  return { kind: "constant", type: constant.type, constant };
}

export function readMember(object: Expression, name: string, node: Node, scope: Scope): Expression {
  if (object.type.kind === "array" && name === "length") return { kind: "length", type: INT, array: object };
  const field = scope.declarations.memberOf(object.type, name, node);
  if (field.kind !== "field") refuse(node, `${name} is a method, which can only be called`);
  return { kind: "field", type: field.type, object, field };
}

function readPrefix(node: PrefixUnaryExpression, scope: Scope): Expression {
  if (node.getOperatorToken() === SyntaxKind.ExclamationToken) {
    return { kind: "not", type: BOOL, operand: readValue(node.getOperand(), scope, BOOL) };
  }
  if (node.getOperatorToken() !== SyntaxKind.MinusToken) {
    refuse(
      node,
      `the operator of ${node.getText()} is outside the subset, or must be a statement of its own`,
    );
  }
  const operand = expectNumber(readExpression(node.getOperand(), scope), node);
  if (operand.kind === "number") return { ...operand, value: -operand.value };
  return { kind: "negate", type: operand.type, operand };
}

function readConditional(node: ConditionalExpression, scope: Scope, hint?: Type): Expression {
  const condition = readValue(node.getCondition(), scope, BOOL);
  const branches = [node.getWhenTrue(), node.getWhenFalse()].map((side) => readExpression(side, scope, hint));
  const type = commonType(branches[0].type, branches[1].type, node);
  const [whenTrue, whenFalse] = branches.map((branch) => convert(branch, type, node));
  return { kind: "conditional", type, condition, whenTrue, whenFalse };
}

function readList(node: ArrayLiteralExpression, scope: Scope, hint?: Type): Expression {
  const wanted = hint?.kind === "array" ? hint.element : undefined;
  const items = node.getElements().map((item) => readValue(item, scope, wanted));
  if (!wanted && items.length === 0) refuse(node, "an empty array needs a type annotation");
  const element = wanted ?? items.map(({ type }) => type).reduce((a, b) => commonType(a, b, node));
  return { kind: "list", type: arrayOf(element, node), items: items.map((i) => convert(i, element, node)) };
}

export function readArguments(
  node: CallExpression | NewExpression,
  parameters: Local[],
  scope: Scope,
): Expression[] {
  return node.getArguments().map((argument, index) => readValue(argument, scope, parameters[index]?.type));
}

function readCall(node: CallExpression, scope: Scope): Expression {
  const callee = node.getExpression();
  const isMethod = Node.isPropertyAccessExpression(callee);
  if (isMethod) refuseOptionalChain(callee);
  if (isMethod && callee.getExpression().getText() === "Math") {
    const args = node
      .getArguments()
      .map((argument) => expectNumber(readExpression(argument, scope), argument));
    return readMathCall(callee.getName(), args, node);
  }
  if (!isMethod && !Node.isIdentifier(callee)) refuseKind(callee);
  const receiver = isMethod ? readExpression(callee.getExpression(), scope) : undefined;
  const routine =
    isMethod && receiver
      ? scope.declarations.memberOf(receiver.type, callee.getName(), node)
      : scope.declarations.topLevel(callee);
  if (!("parameters" in routine)) refuse(node, `${routine.name} is no function`);
  return {
    kind: "call",
    type: routine.type,
    receiver,
    routine,
    args: readArguments(node, routine.parameters, scope),
  };
}

function readNew(node: NewExpression, scope: Scope, hint?: Type): Expression {
  const name = node.getExpression().getText();
  const [typeArgument] = node.getTypeArguments();
  const type =
    name !== "Array" ? TYPED_ARRAYS.get(name) : typeArgument ? arrayOf(scope.type(typeArgument), node) : hint;
  if (type?.kind === "array") {
    const [argument, ...others] = node.getArguments();
    if (!argument || others.length > 0) refuse(node, `new ${name} takes its length alone`);
    if (Node.isArrayLiteralExpression(argument) && name !== "Array") return readList(argument, scope, type);
    return { kind: "newArray", type, size: readValue(argument, scope, INT) };
  }
  const made = scope.declarations.classOf(declarationOf(node.getExpression()), node.getExpression());
  const args = readArguments(node, scope.declarations.constructorParameters(made), scope);
  return { kind: "new", type: objectOf(made), class: made, args };
}
