// Reads a member's declaration. A routine's body comes later, since it may call anything.

import {
  type ArrowFunction,
  type ConstructorDeclaration,
  type FunctionDeclaration,
  type MethodDeclaration,
  Node,
  type ParameterDeclaration,
  type PropertyDeclaration,
  type VariableDeclaration,
} from "ts-morph";
import { use } from "../make.ts";
import {
  type Class,
  type Constant,
  type Field,
  type Local,
  type Member,
  noComments,
  type Routine,
  VOID,
} from "../tree.ts";
import { describe } from "../types.ts";
import { leaves, partsOf } from "../walk.ts";
import { camelCase } from "../words.ts";
import { commentsOf } from "./comments.ts";
import type { Declarations } from "./declarations.ts";
import { readArguments, readValue } from "./expressions.ts";
import { Scope } from "./scope.ts";
import { nameOf, placeOf, refuse, refuseKind } from "./source.ts";
import { readBlock, readPattern, readStatements, statementsAt } from "./statements.ts";

type RoutineNode = MethodDeclaration | ConstructorDeclaration | FunctionDeclaration | ArrowFunction;

/** The function that a declaration stands for, if any. */
export function routineNodeOf(node: Node): RoutineNode | undefined {
  if (
    Node.isMethodDeclaration(node) ||
    Node.isConstructorDeclaration(node) ||
    Node.isFunctionDeclaration(node)
  )
    return node;
  const value = Node.isVariableDeclaration(node) ? node.getInitializer() : undefined;
  return Node.isArrowFunction(value) ? value : undefined;
}

function heading(node: Node, owner: Class): Pick<Member, "name" | "place" | "comments" | "owner" | "access"> {
  const isExported = Node.isExportGetable(node) && node.isExported();
  const statement = Node.isVariableDeclaration(node) ? node.getVariableStatementOrThrow() : node;
  const name = nameOf(node);
  if (!/^[A-Za-z]\w*$/.test(name)) refuse(node, `the name ${name} must be letters and digits`);
  const access = Node.isScoped(node) ? node.getScope() : isExported ? "public" : "private";
  return { name, place: placeOf(node), comments: commentsOf(statement), owner, access };
}

export function readMemberDeclaration(node: Node, owner: Class, declarations: Declarations): Member {
  if (Node.isStaticable(node) && node.isStatic())
    refuse(node, "a static member is module state; use a constant or a function");
  if (
    Node.isVariableDeclaration(node) &&
    node.getVariableStatementOrThrow().getDeclarationKind() !== "const"
  ) {
    refuse(node, `${node.getName()} is module state; make it a field`);
  }
  const routine = routineNodeOf(node);
  if (routine) return readSignature(node, routine, owner, declarations);
  if (Node.isPropertyDeclaration(node)) return readField(node, owner, declarations);
  if (Node.isVariableDeclaration(node)) return readConstant(node, owner, declarations);
  refuseKind(node);
}

function readField(node: PropertyDeclaration, owner: Class, declarations: Declarations): Field {
  const scope = new Scope(declarations, owner);
  const [annotation, initializer] = [node.getTypeNode(), node.getInitializer()];
  const wanted = annotation && scope.type(annotation);
  const initial = initializer && readValue(initializer, scope, wanted);
  const type = wanted ?? initial?.type ?? refuse(node, `${node.getName()} needs a type or a value`);
  if (node.hasQuestionToken() && type.kind !== "object") refuse(node, "only an object can be undefined");
  if (node.isAbstract() || declarations.inherited(owner, node.getName())) {
    refuse(node, "a field cannot be abstract or overridden");
  }
  return { kind: "field", ...heading(node, owner), type, readonly: node.isReadonly(), initial };
}

const CONSTANT_PARTS = ["number", "literal", "constant", "list", "negate", "binary", "toDouble"];

function readConstant(node: VariableDeclaration, owner: Class, declarations: Declarations): Constant {
  const scope = new Scope(declarations);
  const annotation = node.getTypeNode();
  const value = readValue(node.getInitializerOrThrow(), scope, annotation && scope.type(annotation));
  if (!partsOf(value).every(({ kind }) => CONSTANT_PARTS.includes(kind))) {
    refuse(node, `${node.getName()} is module state, or needs a call; a constant is literals and arithmetic`);
  }
  return { kind: "constant", ...heading(node, owner), type: value.type, value };
}

function readParameter(node: ParameterDeclaration, scope: Scope): Local {
  if (node.isOptional()) refuse(node, "a default, optional or rest parameter is outside the subset");
  if (node.isParameterProperty()) refuse(node, "declare the field, and assign it in the constructor");
  const type = scope.type(node.getTypeNode() ?? refuse(node, `${node.getName()} needs a type`));
  return { name: Node.isIdentifier(node.getNameNode()) ? node.getName() : camelCase(describe(type)), type };
}

function readSignature(
  declaration: Node,
  node: RoutineNode,
  owner: Class,
  declarations: Declarations,
): Routine {
  const kind = Node.isConstructorDeclaration(node)
    ? "constructor"
    : Node.isMethodDeclaration(node)
      ? "method"
      : "function";
  if (node.getTypeParameters().length > 0) refuse(node, "generics are outside the subset");
  if (Node.isOverloadable(node) && node.getOverloads().some((other) => other !== node))
    refuse(node, "overloads are outside the subset");
  const scope = new Scope(declarations, owner);
  const declared = heading(declaration, owner);
  const parameters = node.getParameters().map((parameter) => readParameter(parameter, scope));
  if (kind === "constructor") return { kind, ...declared, type: VOID, parameters };
  const type = scope.type(node.getReturnTypeNode() ?? refuse(node, `${declared.name} needs a return type`));
  const inherited = kind === "method" ? declarations.inherited(owner, declared.name) : undefined;
  const overrides = inherited?.kind === "method" ? inherited : undefined;
  const routine: Routine = { kind, ...declared, type, parameters, overrides };
  if (overrides && signatureOf(overrides) !== signatureOf(routine)) {
    refuse(
      node,
      `${declared.name} must have the types of the method that it overrides: ${signatureOf(overrides)}`,
    );
  }
  return routine;
}

const signatureOf = ({ access, parameters, type }: Routine): string =>
  `${access} (${parameters.map((parameter) => describe(parameter.type)).join(", ")}): ${describe(type)}`;

export function readBody(routine: Routine, node: RoutineNode, declarations: Declarations): void {
  const body = node.getBody();
  if (!body) return;
  const scope = new Scope(
    declarations,
    routine.kind === "function" ? undefined : routine.owner,
    routine.type,
  );
  const patterns = node.getParameters().flatMap((parameter, index) => {
    const [name, local] = [parameter.getNameNode(), routine.parameters[index]];
    if (Node.isArrayBindingPattern(name)) refuseKind(name);
    if (Node.isObjectBindingPattern(name)) return readPattern(name, use(local), scope);
    routine.parameters[index] = scope.declare(local.name, local.type);
    return [];
  });
  routine.body = statementsAt(node, patterns, noComments());
  if (!Node.isBlock(body)) {
    const value = readValue(body, scope, routine.type);
    routine.body.push(
      ...statementsAt(body, [{ kind: routine.type === VOID ? "evaluate" : "return", value }], noComments()),
    );
    return;
  }
  const nodes = body.getStatements();
  if (routine.kind === "constructor" && routine.owner.base) {
    const [first] = nodes.splice(0, 1);
    const call = Node.isExpressionStatement(first) ? first.getExpression() : first;
    if (!Node.isCallExpression(call) || !Node.isSuperExpression(call.getExpression())) {
      refuse(node, "a subclass's constructor must call super first");
    }
    routine.baseArguments = readArguments(
      call,
      declarations.constructorParameters(routine.owner.base),
      scope,
    );
  }
  routine.body.push(...(routine.baseArguments ? readStatements(nodes, scope) : readBlock(body, scope)));
  if (routine.type !== VOID && routine.body.at(-1)?.kind === "switch" && !leaves(routine.body)) {
    refuse(nodes[nodes.length - 1], "a switch that ends a function needs a default that returns");
  }
}
