import { once } from "node:events";
import { type Diagnostic, FileError, formatDiagnostic, startOf, warningAt } from "../formats/diagnostic.ts";

export const EXIT = {
  /** A missed target or an unfinished lap. */
  missed: 1,
  badInput: 2,
};

type Printer = (result: string | Uint8Array) => Promise<void>;

let printer: Printer | undefined;

/** Sends what is printed somewhere else, or with `undefined` to standard output again. */
export function printTo(destination: Printer | undefined): void {
  printer = destination;
}

/** Writes a result to standard output or to `--out`, and waits while its reader is behind. */
export async function print(result: string | Uint8Array): Promise<void> {
  if (printer) await printer(result);
  else if (!process.stdout.write(result)) await once(process.stdout, "drain");
}

/** A line for the user on standard error. */
export function printMessage(message: string): void {
  process.stderr.write(`${message}\n`);
}

export const onWarning = (warning: Diagnostic): void => printMessage(formatDiagnostic(warning));

/** Prints a warning about a whole file. */
export const warnAbout = (file: string, message: string): void =>
  onWarning(warningAt(startOf(file), message));

/** An error's cause, with no stack trace. */
export function describeError(error: unknown): string {
  if (error instanceof FileError) return formatDiagnostic(error);
  return `gripbench: ${error instanceof Error ? error.message : error}`;
}

/** Prints an error, and makes the exit code say "bad input". */
export function reportError(error: unknown): void {
  printMessage(describeError(error));
  process.exitCode = EXIT.badInput;
}
