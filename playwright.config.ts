import { defineConfig } from "@playwright/test";
import { findBrowser } from "./scripts/browser.js";

// These let several runs go at once, each on its own build.
const port = Number(process.env.GRIPBENCH_PORT ?? 4790);
const app = process.env.GRIPBENCH_APP ?? "dist/app";

const url = `http://127.0.0.1:${port}/`;

export default defineConfig({
  testDir: "e2e",
  outputDir: `test-results/${port}`,
  // Software WebGL takes a whole core, so tests run one at a time and have long to finish.
  workers: 1,
  timeout: 180_000,
  expect: { timeout: 30_000 },
  forbidOnly: Boolean(process.env.CI),
  reporter: "list",
  use: {
    baseURL: url,
    viewport: { width: 1280, height: 720 },
    screenshot: "only-on-failure",
    launchOptions: { executablePath: findBrowser() },
  },
  webServer: {
    command: `npx vite preview --host 127.0.0.1 --port ${port} --strictPort --outDir "${app}"`,
    url,
  },
});
