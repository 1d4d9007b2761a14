#!/usr/bin/env node
import { fstatSync, writeFileSync } from "node:fs";
import { causeOf } from "./file-error.ts";
import { EXIT } from "./output.ts";
import { runCommand } from "./program.ts";

// Node's stream for a file does not notice a partial write, as on a nearly full disk.
if (fstatSync(process.stdout.fd).isFile()) {
  process.stdout._write = (chunk: Buffer, _encoding, done) => {
    try {
      writeFileSync(process.stdout.fd, chunk);
      done();
    } catch (error) {
      done(error as Error);
    }
  };
}

// A write past a limit on file size must fail as an error. Once a listener such as signal-exit's has been added,
// Node no longer ignores this signal, which would end the process without a word.
process.on("SIGXFSZ", () => {});

// A reader that has seen enough, such as `head`, closes the pipe.
process.stdout.on("error", (error: NodeJS.ErrnoException) => {
  if (error.code !== "EPIPE") process.stderr.write(`gripbench: cannot write the output: ${causeOf(error)}\n`);
  process.exit(error.code === "EPIPE" ? 0 : EXIT.badInput);
});
// A message that cannot be shown must not stop the work, or change the exit code.
process.stderr.on("error", () => {});

await runCommand(process.argv.slice(2));
