import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { onTestFinished, vi } from "vitest";
import { runCommand } from "../program.ts";

/** Runs the command in this process, and gives what it wrote and its exit code. */
export async function gripbench(...args: string[]) {
  const written = { stdout: [] as Buffer[], stderr: [] as Buffer[] };
  const spies = (["stdout", "stderr"] as const).map((name) =>
    vi
      .spyOn(process[name], "write")
      .mockImplementation((chunk) => written[name].push(Buffer.from(chunk)) > 0),
  );
  try {
    await runCommand(args);
    const bytes = Buffer.concat(written.stdout);
    return { code: process.exitCode ?? 0, bytes, stdout: `${bytes}`, stderr: written.stderr.join("") };
  } finally {
    process.exitCode = undefined;
    for (const spy of spies) spy.mockRestore();
  }
}

/** A file in a folder of its own, which goes when the test ends. */
export function tempFile(name: string, contents: string | Uint8Array) {
  const folder = mkdtempSync(join(tmpdir(), "gripbench-"));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  writeFileSync(join(folder, name), contents);
  return join(folder, name);
}
