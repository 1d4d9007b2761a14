import { existsSync, readdirSync, readFileSync } from "node:fs";
import { posix } from "node:path";
import { expect, test } from "vitest";
import { GUIDES, PAGES, proseOf } from "./pages.ts";

const SOURCES = ["src", "scripts", "presets"]
  .flatMap((folder) => readdirSync(folder, { recursive: true }).map((name) => `${folder}/${name}`))
  .filter((path) => /\.(tsx?|js|gd|cs|toml)$/.test(path) && !/\.test\.|testing/.test(path))
  .map((path) => readFileSync(path, "utf8"))
  .join("\n");

/** As GitHub makes them from headings. */
const anchorsOf = (page) =>
  [...proseOf(page).matchAll(/^#+ (.*)/gm)].map(([, heading]) =>
    heading
      .toLowerCase()
      .replace(/[^\p{L}\p{N} _-]/gu, "")
      .replaceAll(" ", "-"),
  );

const linksOf = (page) =>
  [...proseOf(page).matchAll(/\]\((?!https?:)([^)]+)\)/g)].map(([, link]) =>
    link.startsWith("#") ? page + link : posix.join(posix.dirname(page), link),
  );

function isBroken(link) {
  const [path, anchor] = link.split("#");
  return !existsSync(path) || (anchor !== undefined && !anchorsOf(path).includes(anchor));
}

test.each(PAGES)("the links in %s lead to files and headings that exist", (page) => {
  expect(linksOf(page).filter(isBroken)).toEqual([]);
});

test("the pages that the code names exist", () => {
  expect(SOURCES.match(/docs\/[\w/-]+\.md(#[\w-]+)?/g).filter(isBroken)).toEqual([]);
});

test("the contents list every page", () => {
  const listed = ["README.md", "docs/README.md", ...linksOf("docs/README.md")];
  expect(PAGES.filter((page) => !listed.includes(page))).toEqual([]);
});

/** Blender's and Unity's labels, and those that the workbench puts together from parts. */
const NOT_IN_OUR_CODE = [
  "File › Export › glTF 2.0",
  "glTF Binary",
  "+Y Up",
  "Apply Modifiers",
  "Packages › Gripbench",
  "Car File",
  "Grip on grass",
  "Drag on grass",
  "Bumps on grass",
];

test.each(GUIDES)("each label that %s has in bold is still in the code", (page) => {
  const labels = [...proseOf(page).matchAll(/\*\*(.+?)\*\*/gs)].map(([, label]) =>
    label.replace(/\s+/g, " "),
  );
  expect(labels.filter((label) => !SOURCES.includes(label) && !NOT_IN_OUR_CODE.includes(label))).toEqual([]);
});
