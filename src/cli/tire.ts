import type { Command } from "commander";
import { tireCarText } from "../formats/tir/fit.ts";
import { parseTir } from "../formats/tir/read.ts";
import { loadText } from "./files.ts";
import { positiveNumber } from "./options.ts";
import { onWarning, print } from "./output.ts";

export function addTire(program: Command): void {
  program
    .command("tire")
    .summary("turn a .tir file into a car file")
    .description(
      "Print a car file whose [tire.front] and [tire.rear] are this tire at this load. " +
        "Its opening comment says which terms of the Magic Formula are dropped.",
    )
    .argument("<file>", "a Magic Formula .tir file")
    .requiredOption(
      "--load <newtons>",
      "the load on one wheel: a quarter of the car's weight",
      positiveNumber,
    )
    .action(async (file: string, { load }: { load: number }) => {
      const tire = parseTir((await loadText(file, "tire")).text, { file });
      await print(tireCarText(tire, load, { onWarning }));
    });
}
