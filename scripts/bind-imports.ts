import type { Plugin } from "vite";

const SIMULATION = /\/src\/(core|tracks|lattice|raycast|runtime|drivers|lab)\/.*\.ts$/;
const OWN_IMPORT = /^import \{(.*)\} from ("\..*");$/gm;

/**
 * For tests. Vitest turns each use of an imported name into a call of a getter, which slows the physics. This reads
 * each name once, into a constant. That means the same, since the source has no import cycles and exports no
 * variables. Every line keeps its number, so the source map still holds.
 */
export const bindImports = (): Plugin => ({
  name: "bind-imports",
  apply: (_, { mode }) => mode === "test",
  enforce: "post",
  transform: {
    filter: { id: { include: SIMULATION, exclude: /\/node_modules\/|\.test\.ts$/ } },
    handler: (code) => ({
      code: code.replace(OWN_IMPORT, (_, names: string, path: string, offset: number) => {
        const module = `module$${offset}`;
        return `import * as ${module} from ${path}; const {${names.replaceAll(" as ", ": ")}} = ${module};`;
      }),
      map: null,
    }),
  },
});
