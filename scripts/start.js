import { ensureBuilt, ensureInstalled } from "./setup.js";

ensureInstalled();
ensureBuilt();
// npm moves to the package's folder, but file names are meant from where the user typed them.
process.chdir(process.env.INIT_CWD ?? process.cwd());
await import("../dist/lib/cli/main.js");
