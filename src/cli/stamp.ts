import { statSync } from "node:fs";

/** Changes each time that a file is saved, and costs no read of a large one. Undefined if there is no file. */
export function stampOf(path: string): string | undefined {
  try {
    const stats = statSync(path, { bigint: true });
    return `${stats.ino} ${stats.size} ${stats.mtimeNs}`;
  } catch {
    return undefined;
  }
}
