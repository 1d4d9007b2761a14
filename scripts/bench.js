import { binOf, ensureBuilt, ensureInstalled, run } from "./setup.js";

ensureInstalled();
ensureBuilt();
run(process.execPath, [binOf("typescript", "tsc"), "-p", "src/bench"]);
run(process.execPath, ["--expose-gc", "dist/bench/bench/main.js", ...process.argv.slice(2)]);
