/** A location in a file. Lines and columns count from 1. */
export interface SourceLocation {
  readonly file: string;
  readonly line: number;
  readonly column: number;
}

/** Something to tell the user about a location in a file. `message` is the cause alone. */
export interface Diagnostic extends SourceLocation {
  readonly severity: "error" | "warning" | "note";
  readonly message: string;
}

export interface ReadOptions {
  /** The name to give in errors and warnings. */
  file?: string;
  onWarning?: (warning: Diagnostic) => void;
}

/** `file:line:column: cause`, as editors and terminals link it. */
export function formatDiagnostic({ file, line, column, severity, message }: Diagnostic): string {
  return `${file}:${line}:${column}: ${severity === "error" ? "" : `${severity}: `}${message}`;
}

/** A file that cannot be used. */
export class FileError extends Error implements Diagnostic {
  override name = "FileError";
  readonly severity = "error";
  readonly file: string;
  readonly line: number;
  readonly column: number;

  constructor({ file, line, column }: SourceLocation, message: string) {
    super(message);
    this.file = file;
    this.line = line;
    this.column = column;
  }

  override toString(): string {
    return formatDiagnostic(this);
  }
}

export const startOf = (file: string): SourceLocation => ({ file, line: 1, column: 1 });

/** The line and column of an offset into a text. */
export function locationIn(text: string, offset: number, file: string): SourceLocation {
  const lines = text.slice(0, offset).split(/\r\n?|\n/);
  return { file, line: lines.length, column: lines[lines.length - 1].length + 1 };
}

export const warningAt = (location: SourceLocation, message: string): Diagnostic => ({
  ...location,
  severity: "warning",
  message,
});

/** Takes a warning's cause, for a place that is already known. */
export type Warn = (message: string) => void;

/** For warnings that are about a whole file, and not one line of it. */
export const fileWarner =
  (file: string, onWarning: ReadOptions["onWarning"]): Warn =>
  (message) =>
    onWarning?.(warningAt(startOf(file), message));

/** Users' text for a message: on one line, and cut short. */
export const excerpt = (text: string): string =>
  JSON.stringify(text.length > 60 ? `${text.slice(0, 60)}…` : text);
