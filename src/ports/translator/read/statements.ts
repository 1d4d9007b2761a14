import {
  type ForOfStatement,
  type ForStatement,
  Node,
  type ObjectBindingPattern,
  type SwitchStatement,
  SyntaxKind,
  type VariableDeclaration,
  type VariableDeclarationList,
} from "ts-morph";
import { use } from "../make.ts";
import { Refusal } from "../refusal.ts";
import { type Action, BOOL, type Case, type Expression, INT, noComments, type Statement } from "../tree.ts";
import { blocksOf, leaves, partsOf } from "../walk.ts";
import { commentsInside, commentsOf } from "./comments.ts";
import { convert } from "./conversions.ts";
import { readExpression, readMember, readValue } from "./expressions.ts";
import { operate } from "./operators.ts";
import type { Scope } from "./scope.ts";
import { placeOf, refuse, refuseKind } from "./source.ts";

const COUNTING = new Map([
  [SyntaxKind.PlusPlusToken, "+"],
  [SyntaxKind.MinusMinusToken, "-"],
]);

/** Gives actions their place, and the first of them the node's comments. */
export function statementsAt(node: Node, actions: Action[], comments = commentsOf(node)): Statement[] {
  const place = placeOf(node);
  return actions.map((action, index) => ({
    ...action,
    place,
    comments: index === 0 ? comments : noComments(),
  }));
}

export function readStatements(nodes: Node[], outer: Scope): Statement[] {
  const scope = outer.inner();
  const { refusals } = scope.declarations;
  return nodes.flatMap((node) => refusals.attempt(() => statementsAt(node, readActions(node, scope))) ?? []);
}

export function readBlock(node: Node | undefined, scope: Scope): Statement[] {
  if (!node) return [];
  if (Node.isBlock(node)) {
    const nodes = node.getStatements();
    return nodes.length > 0
      ? readStatements(nodes, scope)
      : statementsAt(node, [{ kind: "pass" }], commentsInside(node));
  }
  // A comment after a statement with no braces is already its parent's.
  return readStatements([node], scope).map((s) => ({ ...s, comments: { ...s.comments, after: undefined } }));
}

function readActions(node: Node, scope: Scope): Action[] {
  if (Node.isVariableStatement(node)) return readVariables(node.getDeclarationList(), scope);
  if (Node.isExpressionStatement(node)) return [readEffect(node.getExpression(), scope)];
  if (Node.isIfStatement(node)) {
    const condition = readValue(node.getExpression(), scope, BOOL);
    const whenTrue = readBlock(node.getThenStatement(), scope);
    return [{ kind: "if", condition, whenTrue, whenFalse: readBlock(node.getElseStatement(), scope) }];
  }
  if (Node.isWhileStatement(node)) {
    const condition = readValue(node.getExpression(), scope, BOOL);
    return [{ kind: "for", condition, body: readBlock(node.getStatement(), scope) }];
  }
  if (Node.isForStatement(node)) return [readFor(node, scope.inner())];
  if (Node.isForOfStatement(node)) return [readEach(node, scope.inner())];
  if (Node.isSwitchStatement(node)) return [readSwitch(node, scope)];
  if (Node.isReturnStatement(node)) {
    const value = node.getExpression();
    return [{ kind: "return", value: value && readValue(value, scope, scope.returns) }];
  }
  if (Node.isBreakStatement(node)) return [{ kind: "break" }];
  if (Node.isContinueStatement(node)) return [{ kind: "continue" }];
  refuseKind(node);
}

function readVariables(list: VariableDeclarationList, scope: Scope): Action[] {
  if (!["const", "let"].includes(list.getDeclarationKind())) refuse(list, "declare with const or let");
  return list.getDeclarations().flatMap((declaration) => {
    try {
      return readVariable(declaration, scope);
    } catch (error) {
      const names = declaration.getNameNode().getText().match(/\w+/g) ?? [];
      if (error instanceof Refusal) for (const name of names) scope.declareRefused(name, error);
      throw error;
    }
  });
}

function readVariable(declaration: VariableDeclaration, scope: Scope): Action[] {
  const [name, annotation, initial] = [
    declaration.getNameNode(),
    declaration.getTypeNode(),
    declaration.getInitializer(),
  ];
  if (Node.isArrayBindingPattern(name)) refuseKind(name);
  const wanted = annotation && scope.type(annotation);
  const value = initial && readValue(initial, scope, wanted);
  if (Node.isObjectBindingPattern(name) && value) return readPattern(name, value, scope);
  const type = wanted ?? value?.type ?? refuse(declaration, `${name.getText()} needs a type or a value`);
  const local = scope.declare(name.getText(), type);
  local.isNew = value?.kind === "new" && declaration.getVariableStatement()?.getDeclarationKind() === "const";
  return [{ kind: "declare", local, value }];
}

/** `const { a, b: c } = object` is a declaration for each name. */
export function readPattern(pattern: ObjectBindingPattern, object: Expression, scope: Scope): Action[] {
  if (partsOf(object).some(({ kind }) => kind === "call" || kind === "new")) {
    // The object is worked out once, into a local that the source has no name for.
    const local = { name: "result", type: object.type };
    return [{ kind: "declare", local, value: object }, ...readPattern(pattern, use(local), scope)];
  }
  return pattern.getElements().map((element) => {
    if (
      element.getInitializer() ||
      element.getDotDotDotToken() ||
      !Node.isIdentifier(element.getNameNode())
    ) {
      refuse(element, "a pattern takes plain names, with no default, rest or nesting");
    }
    const value = readMember(
      object,
      element.getPropertyNameNode()?.getText() ?? element.getName(),
      element,
      scope,
    );
    return { kind: "declare", local: scope.declare(element.getName(), value.type), value };
  });
}

function readEffect(node: Node, scope: Scope): Action {
  if (Node.isCallExpression(node)) return { kind: "evaluate", value: readExpression(node, scope) };
  if (Node.isPostfixUnaryExpression(node) || Node.isPrefixUnaryExpression(node)) {
    const operator = COUNTING.get(node.getOperatorToken());
    const one: Expression = { kind: "number", type: INT, value: 1 };
    if (operator) return compound(readTarget(node.getOperand(), scope), operator, one, node);
  }
  const operator = Node.isBinaryExpression(node) ? node.getOperatorToken().getText() : "";
  if (!Node.isBinaryExpression(node) || !/^[-+*/]?=$/.test(operator)) {
    refuse(node, "a statement must be a call, ++, --, or an assignment with =, +=, -=, *= or /=");
  }
  const target = readTarget(node.getLeft(), scope);
  if (operator === "=")
    return { kind: "assign", target, value: readValue(node.getRight(), scope, target.type) };
  return compound(target, operator[0], readExpression(node.getRight(), scope), node);
}

function readTarget(node: Node, scope: Scope): Expression {
  const target = readExpression(node, scope);
  if (target.kind === "local" || target.kind === "field" || target.kind === "element") return target;
  refuse(node, `${node.getText()} cannot be assigned`);
}

function compound(target: Expression, operator: string, value: Expression, node: Node): Action {
  const result = convert(operate(operator, target, value, node), target.type, node);
  if (result.kind !== "binary") refuseKind(node);
  return { kind: "assign", target, operator: result.operator, value: result.right };
}

function readFor(node: ForStatement, scope: Scope): Action {
  const clause = (part: Node | undefined): Statement | undefined => {
    if (!part) return undefined;
    const actions = Node.isVariableDeclarationList(part)
      ? readVariables(part, scope)
      : [readEffect(part, scope)];
    if (actions.length > 1) refuse(part, "a for loop declares one variable");
    return statementsAt(part, actions, noComments())[0];
  };
  const start = clause(node.getInitializer());
  const condition = readValue(
    node.getCondition() ?? refuse(node, "a for loop needs a condition"),
    scope,
    BOOL,
  );
  const update = clause(node.getIncrementor());
  return { kind: "for", start, condition, update, body: readBlock(node.getStatement(), scope) };
}

function readEach(node: ForOfStatement, scope: Scope): Action {
  const array = readValue(node.getExpression(), scope);
  const name = /^const (\w+)$/.exec(node.getInitializer().getText())?.[1];
  if (!name || array.type.kind !== "array") refuse(node, "for…of takes one const name and an array");
  const local = scope.declare(name, array.type.element);
  return { kind: "each", local, array, body: readBlock(node.getStatement(), scope) };
}

/** The breaks that would leave a switch, and not a loop inside it. */
const breaksIn = (block: Statement[]): Statement[] =>
  block.flatMap((statement) => {
    if (statement.kind === "if") return blocksOf(statement).flatMap(breaksIn);
    return statement.kind === "break" ? [statement] : [];
  });

function readSwitch(node: SwitchStatement, scope: Scope): Action {
  const subject = readValue(node.getExpression(), scope);
  if (subject.type.kind !== "string" && subject.type.kind !== "int")
    refuse(node, "switch takes a string or an int");
  const clauses = node.getClauses();
  const cases: Case[] = [];
  let labels: Expression[] = [];
  for (const clause of clauses) {
    const isLast = clause === clauses.at(-1);
    if (Node.isCaseClause(clause)) labels.push(readLabel(clause.getExpression(), subject, scope));
    else if (isLast) labels = [];
    else refuse(clause, "default must come last");
    const nodes = clause.getStatements();
    if (nodes.length === 0) continue;
    const body = nodes.length === 1 ? readBlock(nodes[0], scope) : readStatements(nodes, scope);
    if (!isLast && body.length > 0 && !leaves(body))
      refuse(clause, "a case must not fall through into the next");
    if (body.at(-1)?.kind === "break") body.pop();
    const [early] = breaksIn(body);
    if (early) throw new Refusal(early.place, "break can only end its case, since GDScript's match has none");
    cases.push({ labels, body });
    labels = [];
  }
  return { kind: "switch", subject, cases };
}

function readLabel(node: Node, subject: Expression, scope: Scope): Expression {
  const label = readValue(node, scope, subject.type);
  return ["number", "literal", "constant"].includes(label.kind)
    ? label
    : refuse(node, "a case must be a constant");
}
