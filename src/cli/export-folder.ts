// Writes an export into a folder that also holds the user's files, and perhaps an earlier export.
import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, statSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { FileError, startOf } from "../formats/diagnostic.ts";
import { foldedName, type PackageFiles } from "../ports/packages/contents.ts";
import { isExported, mayBeUsers } from "../ports/packages/ownership.ts";
import { causeOf, fileError } from "./file-error.ts";
import { type FileWrite, writeFiles } from "./write.ts";

const NOT_OURS =
  "Gripbench did not write this file, so nothing was written; move it, or give --out a folder of its own";

/** Paths from `folder`, with forward slashes. Links are not followed. */
export function filesUnder(folder: string, recursive = true): string[] {
  return readdirSync(folder, { withFileTypes: true }).flatMap((entry) => {
    if (entry.isFile()) return [entry.name];
    const inside = recursive && entry.isDirectory() ? filesUnder(join(folder, entry.name)) : [];
    return inside.map((path) => `${entry.name}/${path}`);
  });
}

function readIfPresent(path: string): Buffer | null {
  try {
    return statSync(path, { throwIfNoEntry: false }) ? readFileSync(path) : null;
  } catch (error) {
    throw fileError(path, "write", error);
  }
}

const wasExported = (path: string, bytes: Buffer): boolean =>
  isExported(basename(path), new TextDecoder().decode(bytes));

/** Gives the first folder that it had to make, if any. */
function makeFolder(folder: string): string | undefined {
  try {
    return mkdirSync(folder, { recursive: true });
  } catch (error) {
    const isFile = ["EEXIST", "ENOTDIR"].includes((error as NodeJS.ErrnoException).code ?? "");
    throw new FileError(
      startOf(folder),
      `cannot make the folder: ${isFile ? "a file is in its way" : causeOf(error)}`,
    );
  }
}

/** Writes all of these files or none. It skips any that the user has made their own, and returns their paths. */
export async function writeFolder(folder: string, files: PackageFiles): Promise<string[]> {
  const made = [makeFolder(folder)];
  const writes: FileWrite[] = [];
  const kept: string[] = [];
  try {
    for (const [name, text] of files) {
      const path = join(folder, name);
      made.push(makeFolder(dirname(path)));
      const [bytes, expected] = [Buffer.from(text), readIfPresent(path)];
      // A file that would not change is left alone, so that an engine does not import it again.
      if (expected?.equals(bytes)) continue;
      if (!expected?.length || wasExported(path, expected)) writes.push({ path, bytes, expected });
      else if (mayBeUsers(name)) kept.push(name);
      else throw new FileError(startOf(path), NOT_OURS);
    }
    await writeFiles(writes);
  } catch (error) {
    for (const path of made) if (path) rmSync(path, { recursive: true, force: true });
    throw error;
  }
  return kept;
}

/**
 * Removes the code that only another version had, since it would no longer compile, and the engine's files
 * beside it. It looks through all of `subfolder`, or without one at the top of `folder`.
 */
export function removeStale(folder: string, subfolder: string | undefined, files: PackageFiles): void {
  const current = new Set([...files.keys()].map(foldedName));
  const found = filesUnder(join(folder, subfolder ?? ""), subfolder !== undefined);
  for (const name of found.map((path) => (subfolder ? `${subfolder}/${path}` : path))) {
    const path = join(folder, name);
    if (!/\.(cs|gd)$/.test(name) || current.has(foldedName(name)) || !wasExported(path, readFileSync(path)))
      continue;
    for (const stale of [path, `${path}.uid`, `${path}.meta`].filter(existsSync)) rmSync(stale);
  }
}
