import { build, ensureBuilt, ensureInstalled } from "./setup.js";

ensureInstalled();
if (process.argv.includes("--if-stale")) ensureBuilt();
else build();
