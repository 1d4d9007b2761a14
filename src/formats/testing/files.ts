import { existsSync, readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { expect } from "vitest";
import { type Diagnostic, FileError } from "../diagnostic.ts";

/** Other people's files, which lie beside the repository when they are present at all. */
const sharedPath = (path: string) =>
  fileURLToPath(new URL(`../../../../shared/data/${path}`, import.meta.url));
export const hasShared = existsSync(sharedPath(""));
export const shared = (path: string) => readFileSync(sharedPath(path), "utf8");

export const preset = (name: string) =>
  readFileSync(new URL(`../../../presets/${name}.toml`, import.meta.url), "utf8");

/** The `line:column: cause` with which a reader refuses. */
export function refusal(read: () => unknown) {
  try {
    read();
  } catch (error) {
    expect(error).toBeInstanceOf(FileError);
    const { line, column, message } = error as FileError;
    return `${line}:${column}: ${message}`;
  }
  return expect.unreachable("the file was accepted");
}

/** The `line:column: cause` of each warning that a reader gives. */
export function warningsOf(read: (options: { onWarning: (warning: Diagnostic) => void }) => unknown) {
  const warnings: string[] = [];
  read({ onWarning: ({ line, column, message }) => warnings.push(`${line}:${column}: ${message}`) });
  return warnings;
}
