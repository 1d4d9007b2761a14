import { binOf, ensureBuilt, ensureInstalled, run } from "./setup.js";

ensureInstalled();
ensureBuilt();
const { ensureBrowser } = await import("./browser.js");
ensureBrowser();
run(process.execPath, [binOf("vitest"), "run"]);
run(process.execPath, [binOf("@playwright/test", "playwright"), "test"]);
