import Papa from "papaparse";
import { excerpt, FileError } from "../diagnostic.ts";

/** A tab or semicolon comes first, since such files may hold decimal commas. */
const SEPARATORS = ["\t", ";", ",", "|"];
/** How far down a header may stand. */
const HEAD_CHARACTERS = 64 * 1024;

/** What a kind of CSV file holds. */
export interface Layout {
  /** The column that a header's cell names, in lower case and with no unit; undefined if not ours. */
  columnOf(name: string): string | undefined;
  /** The unit that a column is read in. */
  unitOf(column: string): string;
  /** The header is the row that names all of these. */
  required: readonly string[];
  /** The columns of a file with no header, by how many there are. */
  unnamed?: Readonly<Record<number, readonly string[]>>;
}

export interface Header {
  separator: string;
  /** Each cell's name, and which of our columns it is. */
  names: string[];
  columns: (string | undefined)[];
  /** The number of the last line above the data, and the offset where the data starts. */
  line: number;
  end: number;
}

const cellsOf = (line: string, delimiter: string): string[] =>
  Papa.parse<string[]>(line, { delimiter }).data[0] ?? [];

/** `# Speed (m/s)` is the name `speed` with the unit `m/s`. */
function splitName(cell: string): { name: string; unit?: string } {
  const label = cell.slice(0, 100).replace(/^[\s#"]+|[\s"]+$/g, "");
  const [, name = label, unit] = label.match(/^(.*?)\s*[([](.*)[)\]]$/) ?? [];
  return { name: name.toLowerCase().replace(/[\s-]+/g, "_"), unit };
}

const spelling = (unit: string): string =>
  unit
    .toLowerCase()
    .replace(/^sec(onds)?$/, "s")
    .replace("²", "2")
    .replace(/[\s^·*.-]/g, "");

function checkColumns(cells: string[], header: Header, layout: Layout, file: string): void {
  const seen = new Set<string>();
  for (const [index, column] of header.columns.entries()) {
    if (column === undefined) continue;
    const place = { file, line: header.line, column: columnOffset(cells, index) };
    if (seen.has(column)) throw new FileError(place, `two columns are named ${column}; remove one`);
    seen.add(column);
    const { unit = "" } = splitName(cells[index]);
    const wanted = layout.unitOf(column);
    if (spelling(unit) === "" || spelling(unit) === spelling(wanted)) continue;
    const needed = wanted ? `in ${wanted}` : "a plain number";
    throw new FileError(place, `${column} must be ${needed}, but its header says ${excerpt(unit)}`);
  }
}

/** Where a cell starts in its line, quotes aside. */
export const columnOffset = (cells: readonly string[], index: number): number =>
  cells.slice(0, index).reduce((column, cell) => column + cell.length + 1, 1);

const isNumeric = (cell: string): boolean => /^\s*[-+−]?[.,]?\d[\d.,eE+-]*\s*$/.test(cell);

interface Line {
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

/** Tabs that pad another separator are none, nor is a mark inside quotes or a unit's brackets. */
function separatorOf(line: string): string {
  const bare = line.replace(/"[^"]*"|\([^()]*\)/g, "_").replace(/([,;]) *\t/g, "$1");
  return SEPARATORS.find((candidate) => bare.includes(candidate)) ?? ",";
}

function* headLines(text: string): Generator<Line> {
  let number = 0;
  for (const match of text.slice(0, HEAD_CHARACTERS).matchAll(/([^\r\n]*)(?:\r\n?|\n|$)/g)) {
    number++;
    const separator = separatorOf(match[1]);
    const cells = cellsOf(match[1], separator);
    const filled = cells.filter((cell) => cell.trim() !== "");
    if (filled.length === 0) continue;
    const isData = filled.length > 1 && filled.every(isNumeric);
    const [start, end] = [match.index, match.index + match[0].length];
    yield { text: match[1], separator, cells, filled: filled.length, isData, number, start, end };
  }
}

/** The row above the data that names the most of our columns. */
function namedHeader(text: string, layout: Layout, file: string): Header | undefined {
  let best: { header: Header; cells: string[]; known: number } | undefined;
  for (const { cells, separator, isData, number, end } of headLines(text)) {
    if (isData && best) break;
    const names = cells.map((cell) => splitName(cell).name);
    const columns = names.map((name) => layout.columnOf(name));
    const known = columns.filter(Boolean).length;
    if (layout.required.every((column) => columns.includes(column)) && known > (best?.known ?? 0)) {
      best = { header: { separator, names, columns, line: number, end }, cells, known };
    }
  }
  if (best) checkColumns(best.cells, best.header, layout, file);
  return best?.header;
}

function hintFor(line: Line | undefined): string {
  if (!line) return "";
  if (line.filled === 1)
    return "; cells need commas, semicolons or tabs between them, and no quotes around the row";
  const time = line.cells.find((cell) => /^(time|t_|sec)/.test(splitName(cell).name));
  return time ? `; if ${excerpt(time)} is in seconds, rename it t` : "";
}

/** Finds the header below any title, and with it the separator. */
export function findHeader(text: string, layout: Layout, file: string): Header {
  const named = namedHeader(text, layout, file);
  if (named) return named;
  const lines = [...headLines(text)];
  const dataAt = lines.findIndex(({ isData }) => isData);
  const [above, data]: (Line | undefined)[] = dataAt < 0 ? [lines[0]] : [lines[dataAt - 1], lines[dataAt]];
  const columns = data && layout.unnamed?.[data.filled];
  // A row of as many other names may mean other columns, such as latitude and longitude.
  if (columns && above?.filled !== data.filled) {
    const { separator, cells, number, start } = data;
    const margin = cells.findIndex((cell) => cell.trim() !== "");
    const names = [...Array<string>(margin).fill(""), ...columns];
    return {
      separator,
      names,
      columns: names.map((name) => name || undefined),
      line: number - 1,
      end: start,
    };
  }
  const wanted = `the column${layout.required.length > 1 ? "s" : ""} ${layout.required.join(" and ")}`;
  const nearest = above ?? data;
  const found = nearest ? `found ${excerpt(nearest.text)}` : "the file is empty";
  const place = { file, line: nearest?.number ?? 1, column: 1 };
  throw new FileError(place, `expected a header row that names ${wanted}, but ${found}${hintFor(nearest)}`);
}
