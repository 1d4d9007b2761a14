import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { chromium } from "@playwright/test";
import { binOf, succeeds } from "./setup.js";

const onPath = (name) => (process.env.PATH ?? "").split(delimiter).map((folder) => join(folder, name));

/** The Chromium to test with: `CHROMIUM_PATH`, else Playwright's own, else one on `PATH`. */
export function findBrowser() {
  const installed = [chromium.executablePath(), ...["chromium", "google-chrome"].flatMap(onPath)];
  return process.env.CHROMIUM_PATH || installed.find((path) => existsSync(path));
}

export function ensureBrowser() {
  if (findBrowser()) return;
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
