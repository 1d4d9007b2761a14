import { spawn } from "node:child_process";
import { createInterface } from "node:readline";

/** A Node script that serves something, and prints where. */
export function startNode(args: string[], cwd?: string) {
  const child = spawn(process.execPath, args, { cwd, stdio: ["ignore", "pipe", "inherit"] });
  const lines = createInterface(child.stdout)[Symbol.asyncIterator]();
  const nextUrl = async (): Promise<string> => {
    const { value, done } = await lines.next();
    if (done) throw new Error(`${args[0]} ended before it printed an address`);
    return value.match(/http:\S+/)?.[0] ?? nextUrl();
  };
  return { nextUrl, stop: () => child.kill() };
}
