import { expect, onTestFinished, test, vi } from "vitest";
import { printRows } from "./table.ts";

test.each([
  [true, "yes", true],
  [false, "NO", false],
  [undefined, "–", true],
])("a row whose met is %s reads %s", (met, verdict, passes) => {
  const log = vi.spyOn(console, "log").mockImplementation(() => {});
  onTestFinished(() => log.mockRestore());
  expect(printRows("Part", [{ what: "a", measured: "b", target: "c", met }])).toBe(passes);
  expect(log).toHaveBeenCalledWith(`| a | b | c | ${verdict} |`);
});
