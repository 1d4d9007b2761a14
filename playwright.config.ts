import { defineConfig } from "@playwright/test";
import { findTestBrowser } from "./scripts/browser.js";

// With GRIPBENCH_APP, the folder of a build, this lets several runs go at once.
const port = Number(process.env.GRIPBENCH_PORT ?? 4790);

export default defineConfig({
  testDir: "e2e",
  globalSetup: "./e2e/testing/serve.ts",
  outputDir: `test-results/${port}`,
  // Software WebGL takes a whole core, so few tests run at a time, and they have long to finish.
  workers: 2,
  fullyParallel: true,
  timeout: 300_000,
  expect: { timeout: 45_000 },
  forbidOnly: Boolean(process.env.CI),
  reporter: "list",
  use: {
    baseURL: `http://127.0.0.1:${port}/`,
    viewport: { width: 1280, height: 720 },
    // A window's page may write to the clipboard after a click. The headless shell has to be told.
    permissions: ["clipboard-write"],
    screenshot: "only-on-failure",
    launchOptions: { executablePath: findTestBrowser() },
  },
});
