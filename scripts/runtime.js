// Builds what games import. A model is declared in one place, together with its sliders' wording and the
// CPU drivers' knowledge of it. A game needs neither, and a bundler cannot drop a part of an object.
import { rolldown } from "rolldown";
import { parseSync, Visitor } from "rolldown/utils";

const FOR_THE_WORKBENCH = {
  model: ["summary", "feel", "firstSliders", "handling"],
  parameter: ["label", "help", "slider", "log", "inactive", "formula"],
};

function withoutWorkbenchParts(code, path) {
  const dropped = FOR_THE_WORKBENCH[/model\.ts$/.test(path) ? "model" : "parameter"];
  let kept = code;
  const ObjectExpression = ({ properties, end }) => {
    for (const [index, { key, start }] of properties.entries()) {
      const stop = properties[index + 1]?.start ?? end - 1;
      if (dropped.includes(key?.name)) kept = kept.slice(0, start).padEnd(stop) + kept.slice(stop);
    }
  };
  new Visitor({ ObjectExpression }).visit(parseSync(path, code).program);
  return kept;
}

const bundle = await rolldown({
  input: ["./src/index.ts", "./src/hosts/rapier.ts"],
  external: /^[\w@][^:]*$/,
  plugins: [
    {
      name: "runtime",
      transform: { filter: { id: /(model|params|params.common)\.ts$/ }, handler: withoutWorkbenchParts },
    },
  ],
});
await bundle.write({
  dir: "dist/runtime",
  preserveModules: true,
  preserveModulesRoot: "src",
  cleanDir: true,
});
