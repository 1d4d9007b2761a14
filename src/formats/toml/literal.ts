/** A value as TOML text, or a list of them. */
export type Literal = string | readonly Literal[];

export type PlainValue = number | boolean | string | readonly PlainValue[];

export function floatLiteral(value: number): string {
  if (!Number.isFinite(value)) return String(value).toLowerCase().replace("inity", "");
  return /[.e]/.test(String(value)) ? String(value) : `${value}.0`;
}

/** JSON's escapes are all TOML's too, but JSON leaves DEL bare and escapes lone surrogates. */
export const stringLiteral = (text: string): string =>
  JSON.stringify(text.replace(/\p{Surrogate}/gu, "\uFFFD")).replaceAll("\x7F", "\\u007F");

/** Numbers are written as floats. */
export function literalOf(value: PlainValue): Literal {
  if (typeof value === "number") return floatLiteral(value);
  if (typeof value === "string") return stringLiteral(value);
  return typeof value === "boolean" ? String(value) : value.map(literalOf);
}

export const writeLiteral = (literal: Literal): string =>
  typeof literal === "string" ? literal : `[${literal.map(writeLiteral).join(", ")}]`;

export const writeValue = (value: PlainValue): string => writeLiteral(literalOf(value));

export const writeKey = (names: readonly (string | number)[]): string =>
  names.map((name) => (/^[\w-]+$/.test(`${name}`) ? name : stringLiteral(`${name}`))).join(".");
