import { spawnSync } from "node:child_process";
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { expect, onTestFinished, test } from "vitest";
import { binOf } from "../../scripts/setup.js";
import { identifyFile } from "../../src/formats/identify.ts";
import { parseCar, parseTrack } from "../../src/index.ts";
import { PAGES, samples } from "./pages.ts";
import { parameterPage } from "./parameters.ts";

test("the parameter reference is current; `npm run docs` writes it again", async () => {
  await expect(parameterPage()).toMatchFileSnapshot("../parameters.md");
});

test("every sample that uses the library passes the type checker", () => {
  mkdirSync("test-results", { recursive: true });
  const folder = mkdtempSync("test-results/samples-");
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const modules = samples(PAGES, "ts").filter((code) => /from "(gripbench|three)/.test(code));
  expect(modules.length).toBeGreaterThan(1);
  for (const [index, code] of modules.entries()) writeFileSync(`${folder}/${index}.ts`, code);
  writeFileSync(`${folder}/car.json`, JSON.stringify(parseCar('model = "suspension"')));
  writeFileSync(
    `${folder}/given.d.ts`,
    "declare const carToml: string, trackToml: string, frameSeconds: number;",
  );
  const settings = {
    extends: "../../tsconfig.json",
    compilerOptions: { noUnusedLocals: false },
    include: ["."],
  };
  writeFileSync(`${folder}/tsconfig.json`, JSON.stringify(settings));
  const { status, stdout } = spawnSync(process.execPath, [binOf("typescript", "tsc"), "-p", folder], {
    encoding: "utf8",
  });
  expect({ status, stdout }).toEqual({ status: 0, stdout: "" });
});

test("the sample car and track open with no warning", () => {
  const kinds = samples(["docs/files.md", "docs/report-card.md"], "toml").map((text) => {
    const kind = identifyFile("sample.toml", text);
    (kind === "car" ? parseCar : parseTrack)(text, {
      onWarning: ({ message }) => expect.unreachable(message),
    });
    return kind;
  });
  expect(new Set(kinds)).toEqual(new Set(["car", "track"]));
});
