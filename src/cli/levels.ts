// Levels' files on the disk.
import { readFile, stat } from "node:fs/promises";
import { dirname, isAbsolute, join } from "node:path";
import { checkLevelSize } from "../formats/limits.ts";
import { fileError } from "./file-error.ts";

/** A track file names its levels from its own folder. One written on Windows may do so with backslashes. */
export const levelPath = (track: string, file: string): string =>
  isAbsolute(file) ? file : join(dirname(track), file.replaceAll("\\", "/"));

export async function readLevelBytes(path: string): Promise<Uint8Array> {
  try {
    const stats = await stat(path);
    // A pipe or a device might never end. A folder goes on, to fail with a cause of its own.
    if (!stats.isFile() && !stats.isDirectory()) throw new Error("it is not an ordinary file");
    checkLevelSize(stats.size, path);
    return await readFile(path);
  } catch (error) {
    throw fileError(path, "read", error);
  }
}
