import { readdirSync, readFileSync } from "node:fs";

const pagesIn = (folder: string): string[] =>
  readdirSync(folder)
    .filter((name) => name.endsWith(".md"))
    .map((name) => `${folder}/${name}`);

export const GUIDES = pagesIn("docs/guides");
export const PAGES = ["README.md", ...pagesIn("docs"), ...GUIDES];

/** A fenced block, which is indented when it stands in a numbered step. */
const FENCED = /^( *)```(\w*)\n(.*?)^\1```/gms;

export const samples = (pages: string[], language: string): string[] =>
  pages.flatMap((page) =>
    [...readFileSync(page, "utf8").matchAll(FENCED)]
      .filter(([, , name]) => name === language)
      .map(([, indent, , code]) => code.replace(new RegExp(`^${indent}`, "gm"), "")),
  );

export const proseOf = (page: string): string => readFileSync(page, "utf8").replace(FENCED, "");
