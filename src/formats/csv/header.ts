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

/** Finds the header below any title, and with it the separator. */
export function findHeader(text: string, layout: Layout, file: string): Header {
  let best: { header: Header; cells: string[]; known: number } | undefined;
  let above = { line: 0, end: 0, text: "" };
  let line = 0;
  for (const match of text.slice(0, HEAD_CHARACTERS).matchAll(/([^\r\n]*)(?:\r\n?|\n|$)/g)) {
    line++;
    const end = match.index + match[0].length;
    if (match[1].trim() === "") continue;
    const separator = SEPARATORS.find((candidate) => match[1].includes(candidate)) ?? ",";
    const cells = cellsOf(match[1], separator);
    const filled = cells.filter((cell) => cell.trim() !== "");
    if (filled.length > 1 && filled.every(isNumeric)) {
      const columns = layout.unnamed?.[filled.length];
      const labelled = cellsOf(above.text, separator).filter((cell) => cell.trim()).length === filled.length;
      if (best || !columns || labelled) break;
      return { separator, names: [...columns], columns: [...columns], line: line - 1, end: match.index };
    }
    const names = cells.map((cell) => splitName(cell).name);
    const columns = names.map((name) => layout.columnOf(name));
    const known = columns.filter(Boolean).length;
    if (layout.required.every((column) => columns.includes(column)) && known > (best?.known ?? 0)) {
      best = { header: { separator, names, columns, line, end }, cells, known };
    }
    above = { line, end, text: match[1] };
  }
  if (best) {
    checkColumns(best.cells, best.header, layout, file);
    return best.header;
  }
  const wanted = `a header row that names the column${layout.required.length > 1 ? "s" : ""} ${layout.required.join(" and ")}`;
  const found =
    text.trim() === "" ? "the file is empty" : above.line ? `found ${excerpt(above.text)}` : "found none";
  throw new FileError({ file, line: above.line || 1, column: 1 }, `expected ${wanted}, but ${found}`);
}
