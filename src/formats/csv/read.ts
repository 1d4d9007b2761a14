import Papa from "papaparse";
import { excerpt, FileError, type Place } from "../diagnostic.ts";
import { columnOffset, type Header } from "./header.ts";

/** A row of data. It is reused for the next one. */
export interface Row {
  /** By the header's cells. NaN is an empty cell, or one that says it has no finite number. */
  readonly values: Float64Array;
  place(cell: number): Place;
}

const NUMBER = /^[-+]?(?:\d+(?:[.,]\d*)?|[.,]\d+)(?:e[-+]?\d+)?$/i;
const NO_NUMBER = /^(?:|[-+]?(?:nan|inf|infinity))$/i;
const SPREADSHEET_ERROR = /^\s*#(#+|[A-Z][A-Z/0]*[!?]?)\s*$/;
const FLAGS = new Map([
  ["true", 1],
  ["false", 0],
]);
/** Papa Parse holds one piece's rows at a time. */
const PIECE_CHARACTERS = 1024 * 1024;

class RowReader implements Row {
  readonly values: Float64Array;
  private readonly header: Header;
  private readonly file: string;
  private cells: string[] = [];
  private line: number;
  private nextLine: number;
  private decimalMark?: string;

  constructor(header: Header, file: string) {
    this.header = header;
    this.file = file;
    this.values = new Float64Array(header.columns.length);
    this.line = header.line;
    this.nextLine = header.line + 1;
  }

  place(cell: number): Place {
    return { file: this.file, line: this.line, column: columnOffset(this.cells, cell) };
  }

  /** Takes the next row, and says whether it holds data. */
  read(cells: string[], badQuotes: boolean): boolean {
    const { columns, separator } = this.header;
    this.cells = cells;
    this.line = this.nextLine++;
    for (const cell of cells) if (cell.includes("\n")) this.nextLine += cell.split("\n").length - 1;
    const lastFilled = cells.findLastIndex((cell) => cell.trim() !== "");
    if (lastFilled < 0 || this.isComment()) return false;
    if (badQuotes) throw new FileError(this.place(0), "a quote in this row is not closed");
    const lastNeeded = columns.findLastIndex(Boolean);
    if (lastFilled >= columns.length || cells.length <= lastNeeded) {
      const tooMany = lastFilled >= columns.length && separator === ",";
      const hint = tooMany ? "; decimal commas need semicolons between the cells" : "";
      const counts = `this row has ${cells.length} cells, but the header has ${columns.length}`;
      throw new FileError(this.place(0), counts + hint);
    }
    for (let cell = 0; cell <= lastNeeded; cell++) if (columns[cell]) this.values[cell] = this.number(cell);
    return true;
  }

  refuseNextRow(): never {
    const place = { file: this.file, line: this.nextLine, column: 1 };
    throw new FileError(place, "this row runs on for over 1 MB; a quote in it may not be closed");
  }

  /** A `#` may also open a spreadsheet's error, or a label in a column that is not ours. */
  private isComment(): boolean {
    const { cells, header } = this;
    if (!/^\s*(#|```)/.test(cells[0])) return false;
    if (cells.length < header.columns.length) return true;
    return header.columns[0] !== undefined && !SPREADSHEET_ERROR.test(cells[0]);
  }

  private number(cell: number): number {
    const padded = this.cells[cell].trim().replace("−", "-");
    // Quotes that follow padding are left in the cell.
    const text = padded.startsWith('"') ? padded.replace(/^"(.*)"$/, "$1") : padded;
    if (!NUMBER.test(text)) {
      const value = NO_NUMBER.test(text) ? Number.NaN : FLAGS.get(text.toLowerCase());
      if (value !== undefined) return value;
      const hint =
        this.line === this.header.line + 1 && !/\d/.test(this.cells.join())
          ? "; if this row holds units, delete it"
          : "";
      const cause = `${this.header.names[cell]} must be a number, but is ${excerpt(text)}${hint}`;
      throw new FileError(this.place(cell), cause);
    }
    const mark = text.includes(",") ? "," : text.includes(".") ? "." : undefined;
    this.decimalMark ??= mark;
    if (mark && mark !== this.decimalMark) {
      const cause = `${excerpt(text)} has "${mark}" where earlier numbers have "${this.decimalMark}"`;
      throw new FileError(this.place(cell), `${cause}; use one decimal mark and no thousands separator`);
    }
    const value = Number(mark === "," ? text.replace(",", ".") : text);
    return Number.isFinite(value) ? value : Number.NaN;
  }
}

/** The one path from CSV to numbers: gives each row of data below the header in turn. */
export function readRows(text: string, header: Header, file: string, onRow: (row: Row) => void): void {
  const reader = new RowReader(header, file);
  const body = text.slice(header.end);
  let rows = 0;
  let barrenPieces = 0;
  const config = {
    delimiter: header.separator,
    // A carriage return before a line feed is trimmed from its cell, so line ends may be mixed.
    newline: body.includes("\n") ? ("\n" as const) : ("\r" as const),
    chunkSize: PIECE_CHARACTERS,
    chunk: ({ data, errors }: Papa.ParseResult<string[]>): void => {
      if (data.length === 0 && ++barrenPieces > 1) reader.refuseNextRow();
      const badRow = errors[0]?.row;
      for (const [index, cells] of data.entries()) {
        if (!reader.read(cells, index === badRow)) continue;
        rows++;
        onRow(reader);
      }
      // Papa Parse recurses from piece to piece, and would keep every piece's rows until the end.
      data.length = 0;
    },
  };
  Papa.parse<string[]>(body, config);
  if (rows === 0)
    throw new FileError({ file, line: header.line, column: 1 }, "there are no rows below the header");
}
