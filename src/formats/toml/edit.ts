// Edits to a valid TOML text that touch no character they need not.
import { type Literal, writeKey, writeLiteral } from "./literal.ts";
import {
  childrenOf,
  type Entry,
  entriesOf,
  entryToward,
  type Path,
  type Section,
  sectionsOf,
  startsWith,
} from "./outline.ts";

export const splice = (text: string, start: number, end: number, insert = ""): string =>
  text.slice(0, start) + insert + text.slice(end);

export const newlineOf = (text: string): string => text.match(/\r\n?|\n/)?.[0] ?? "\n";

export function lineEnd(text: string, from: number): number {
  const length = text.slice(from).search(/[\r\n]/);
  return length < 0 ? text.length : from + length;
}

export function lineStart(text: string, from: number): number {
  let at = from;
  while (at > 0 && !"\r\n\uFEFF".includes(text[at - 1])) at--;
  return at;
}

/** The end of a section's last pair, or of its header. */
export const endOf = (section: Section): number => section.entries.at(-1)?.end ?? section.headerEnd;

/** Adds lines at the end of the text, after an empty one. */
export function appendBlock(text: string, lines: readonly string[]): string {
  const newline = newlineOf(text);
  const tail = text.slice(-4).replaceAll(newline, "\n");
  const gap = text.trim() === "" || tail.endsWith("\n\n") ? 0 : tail.endsWith("\n") ? 1 : 2;
  return text + newline.repeat(gap) + lines.join(newline) + newline;
}

function sameFloat(one: string, other: string): boolean {
  return [one, other].every((literal) => /^[^x]*[.e]/.test(literal)) && Number(one) === Number(other);
}

/** A list of the same length is changed item by item, so that its layout and comments stay. */
function replaceValue(text: string, entry: Entry, literal: Literal): string {
  if (typeof literal !== "string" && text[entry.valueStart] === "[") {
    const items = [...childrenOf(text, entry)];
    if (items.length === literal.length) {
      return items.reduceRight((edited, item, index) => replaceValue(edited, item, literal[index]), text);
    }
  }
  const written = writeLiteral(literal);
  if (sameFloat(text.slice(entry.valueStart, entry.end), written)) return text;
  return splice(text, entry.valueStart, entry.end, written);
}

function addToInlineTable(text: string, table: Entry, pair: string): string {
  const last = [...childrenOf(text, table)].at(-1);
  if (last) return splice(text, last.end, last.end, `, ${pair}`);
  return splice(text, table.valueStart + 1, table.valueStart + 1, ` ${pair} `);
}

function addLineAfter(text: string, start: number, end: number, line: string): string {
  const at = lineEnd(text, end);
  return splice(text, at, at, newlineOf(text) + text.slice(lineStart(text, start), start) + line);
}

/** The first top-level key goes below a comment that heads the file, and above all tables. */
function addFirstLine(text: string, line: string): string {
  const newline = newlineOf(text);
  const at = text.match(/^\uFEFF?(?:(?:#.*(?:\r\n|\n))+\r?\n)?/)?.[0].length ?? 0;
  return splice(text, at, at, line + newline.repeat(at < text.length ? 2 : 1));
}

function addPair(text: string, sections: readonly Section[], path: Path, value: string): string {
  const table = path.slice(0, -1);
  const holder = sections
    .filter((section) => startsWith(table, section.path))
    .reduce((outer, inner) => (inner.path.length > outer.path.length ? inner : outer));
  const depth = holder.path.length;
  const line = `${writeKey(path.slice(depth))} = ${value}`;
  // A table that dotted keys have opened cannot be given a header, so the new key joins them.
  const siblings = holder.entries.filter((entry) => depth === table.length || startsWith(entry.path, table));
  const last = siblings.at(-1);
  if (last) return addLineAfter(text, last.start, last.end, line);
  if (depth < table.length) {
    return appendBlock(text, [`[${writeKey(table)}]`, `${writeKey(path.slice(-1))} = ${value}`]);
  }
  return depth === 0 ? addFirstLine(text, line) : addLineAfter(text, holder.start, holder.headerEnd, line);
}

/** Sets a value, adding its key and table if they are missing. */
export function setValue(text: string, path: Path, literal: Literal): string {
  const sections = sectionsOf(text);
  const entry = entryToward(text, entriesOf(sections), path);
  if (!entry) return addPair(text, sections, path, writeLiteral(literal));
  if (entry.path.length === path.length) return replaceValue(text, entry, literal);
  const pair = `${writeKey(path.slice(entry.path.length))} = ${writeLiteral(literal)}`;
  if (text[entry.valueStart] === "{") return addToInlineTable(text, entry, pair);
  return splice(text, entry.valueStart, entry.end, `{ ${pair} }`);
}

function removeFromInlineTable(text: string, entry: Entry): string {
  const commaAfter = text.slice(entry.end).match(/^(?:\s|#.*\n)*,[ \t]*/)?.[0];
  if (commaAfter) return splice(text, entry.start, entry.end + commaAfter.length);
  const before = text.slice(lineStart(text, entry.start), entry.start).trimEnd();
  const start = before.endsWith(",") ? lineStart(text, entry.start) + before.length - 1 : entry.start;
  return splice(text, start, entry.end);
}

/** Removes a key, with its line unless a comment shares it. */
export function removeValue(text: string, path: Path): string {
  const entries = entriesOf(sectionsOf(text));
  const entry = entryToward(text, entries, path);
  if (entry?.path.length !== path.length) return text;
  if (!entries.includes(entry)) return removeFromInlineTable(text, entry);
  const end = lineEnd(text, entry.end);
  const comment = text.slice(entry.end, end).trimStart();
  if (comment) return splice(text, entry.start, end, comment);
  return splice(text, lineStart(text, entry.start), end + (text.startsWith("\r\n", end) ? 2 : 1));
}
