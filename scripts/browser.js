import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { chromium } from "@playwright/test";
import { binOf, succeeds } from "./setup.js";

const onPath = (name) => (process.env.PATH ?? "").split(delimiter).map((folder) => join(folder, name));

/** The path of the first of some programs that is on `PATH`. */
export const findProgram = (...names) => names.flatMap(onPath).find((path) => existsSync(path));

/** The Chromium to run: `CHROMIUM_PATH`, else Playwright's own, else one on `PATH`. */
export function findBrowser() {
  const own = chromium.executablePath();
  return process.env.CHROMIUM_PATH || (existsSync(own) ? own : findProgram("chromium", "google-chrome"));
}

/** Tests prefer the headless shell: it is the same engine, without a window to build for each test. */
export const findTestBrowser = () =>
  process.env.CHROMIUM_PATH || findProgram("chromium-headless-shell") || findBrowser();

export function ensureBrowser() {
  if (findTestBrowser()) return;
  console.error("Installing a browser for the tests…");
  const install = [binOf("@playwright/test", "playwright"), "install", "--no-shell", "chromium"];
  const downloaded = succeeds(process.execPath, install);
  if (!downloaded && process.getuid?.() === 0 && existsSync("/etc/debian_version")) {
    succeeds("apt-get", ["update"]);
    const env = { ...process.env, DEBIAN_FRONTEND: "noninteractive" };
    succeeds("apt-get", ["install", "-y", "--no-install-recommends", "chromium"], { env });
  }
  if (findBrowser()) return;
  console.error("The tests need Chromium. Set CHROMIUM_PATH to one, or install it with:");
  console.error("  npx playwright install --with-deps chromium");
  process.exit(1);
}
