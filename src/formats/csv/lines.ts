// The first lines of a CSV file, before its separator and its header are known.
import Papa from "papaparse";
import { HEADER_CHARACTERS } from "../identify.ts";

/** A tab or semicolon comes first, since such files may hold decimal commas. */
const SEPARATORS = ["\t", ";", ",", "|"];

export interface Line {
  text: string;
  separator: string;
  cells: string[];
  /** How many cells are not empty, and whether those are all numbers. */
  filled: number;
  isData: boolean;
  number: number;
  start: number;
  end: number;
}

export const isNumeric = (cell: string): boolean => /^\s*[-+−]?[.,]?\d[\d.,eE+-]*\s*$/.test(cell);

/** Tabs that pad another separator are none, nor is a mark inside quotes or a unit's brackets. */
function separatorOf(line: string): string {
  const bare = line.replace(/"[^"]*"|\([^()]*\)/g, "_").replace(/([,;]) *\t/g, "$1");
  return SEPARATORS.find((candidate) => bare.includes(candidate)) ?? ",";
}

/** Those that are not blank. Each has its own separator, until the file's is `known`. */
export function* headLines(text: string, known?: string): Generator<Line> {
  let number = 0;
  for (const match of text.slice(0, HEADER_CHARACTERS).matchAll(/([^\r\n]*)(?:\r\n?|\n|$)/g)) {
    number++;
    if (/^[\s,;|]*$/.test(match[1])) continue;
    const separator = known ?? separatorOf(match[1]);
    const cells = Papa.parse<string[]>(match[1], { delimiter: separator }).data[0] ?? [];
    const filled = cells.filter((cell) => cell.trim() !== "");
    if (filled.length === 0) continue;
    const isData = filled.length > 1 && filled.every(isNumeric);
    const [start, end] = [match.index, match.index + match[0].length];
    yield { text: match[1], separator, cells, filled: filled.length, isData, number, start, end };
  }
}
