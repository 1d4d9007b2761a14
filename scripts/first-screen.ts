// Vite bundles each worker apart, so a first visit would load the schema and the tracks' code twice. This builds the
// live worker together with the page, and the two load what they have in common from one file.
import type { Plugin, Rolldown } from "vite";

const WORKER = "/live.worker.ts";
const URL_QUERY = "?worker&url";

/** The module, and every one that imports it through any number of others. */
function withImporters(id: string, context: Rolldown.ChunkingContext): string[] {
  const modules = new Set([id]);
  for (const module of modules) {
    for (const importer of context.getModuleInfo(module)?.importers ?? []) modules.add(importer);
  }
  return [...modules];
}

function chunkOf(id: string, context: Rolldown.ChunkingContext): string {
  const modules = withImporters(id, context);
  if (!modules.some((module) => module.endsWith(WORKER))) return "page";
  return modules.some((module) => module.endsWith(".html")) ? "shared" : "simulation";
}

export const firstScreenChunks = (): Plugin => ({
  name: "first-screen-chunks",
  apply: "build",
  enforce: "pre",
  config: () => ({
    build: {
      rolldownOptions: {
        output: {
          codeSplitting: {
            groups: [
              {
                name: chunkOf,
                debugName: "first screen",
                tags: ["$initial"],
                includeDependenciesRecursively: false,
              },
            ],
          },
        },
      },
    },
  }),
  load(id) {
    if (!id.endsWith(WORKER + URL_QUERY)) return undefined;
    const chunk = this.emitFile({ type: "chunk", id: id.slice(0, -URL_QUERY.length) });
    return `export default import.meta.ROLLUP_FILE_URL_${chunk};`;
  },
});
