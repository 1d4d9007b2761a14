// Builds what games import, as separate bundles that exchange only plain data, so that a game pays for no
// parser or Rapier host that it does not use.
import { readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { rolldown } from "rolldown";
import { parseSync, Visitor } from "rolldown/utils";

/** A bundler plugin that blanks out these properties of every object literal and class in the matching files. */
function dropProperties(files, names) {
  function handler(code, path) {
    let kept = code;
    const blankOut = (properties, end) => {
      for (const [index, { key, start }] of properties.entries()) {
        if (!names.includes(key?.name)) continue;
        const stop = properties[index + 1]?.start ?? end - 1;
        kept = kept.slice(0, start) + kept.slice(start, stop).replace(/./g, " ") + kept.slice(stop);
      }
    };
    new Visitor({
      ObjectExpression: ({ properties, end }) => blankOut(properties, end),
      ClassBody: ({ body, end }) => blankOut(body, end),
    }).visit(parseSync(path, code).program);
    return kept;
  }
  return { name: "drop-properties", transform: { filter: { id: files }, handler } };
}

/**
 * Short names for the simulation's internal fields, which a game's minifier must leave alone. Only
 * camelCase ones are taken, which no file key or public call is, and none that is named in a string.
 */
function shortFieldNames() {
  const source = readdirSync("src/sim", { recursive: true })
    .filter((path) => /(?<!\.test)\.ts$/.test(path))
    .map((path) => readFileSync(`src/sim/${path}`, "utf8"))
    .join("\n");
  const declared = source.matchAll(/^ {2}(?:private |readonly )*([a-z]+[A-Z]\w*)(?: =|:)/gm);
  const names = [...new Set([...declared].map(([, name]) => name))].filter(
    (name) => !source.includes(`"${name}"`),
  );
  const mangleProps = { include: new RegExp(`^(${names.join("|")})$`) };
  return { mangleProps, mangle: false, compress: false, codegen: { removeWhitespace: false } };
}

// A model is declared in one place, with its sliders' wording and the CPU drivers' knowledge of it. A game
// needs neither, and a bundler cannot drop a part of an object by itself.
async function write(name, input, unusedOfModels, minify = "dce-only") {
  const plugins = [
    dropProperties(/(params|params.common)\.ts$/, ["label", "help", "slider", "log", "inactive", "formula"]),
    dropProperties(/channels\.ts$/, ["label", "unit"]),
    dropProperties(/describe\.ts$/, [
      "estimates",
      "brakeReverses",
      "sprung",
      "dependsOnStepRate",
      "latticeRest",
    ]),
    dropProperties(/simulation\.ts$/, ["place", "failure"]),
    dropProperties(/model\.ts$/, ["summary", "feel", "firstSliders", "handling", ...unusedOfModels]),
  ];
  const bundle = await rolldown({ input, external: /^[\w@][^:]*$/, plugins });
  await bundle.write({ file: `dist/runtime/${name}.js`, minify });
}

rmSync("dist/runtime", { recursive: true, force: true });
await write("car", "./src/sim/car.ts", ["label", "params", "check", "impliedByTable"], shortFieldNames());
await write("read-car", "./src/formats/car/read.ts", ["create"]);
await write("read-track", "./src/formats/track/read.ts", []);
await write("rapier", "./src/hosts/rapier.ts", ["create"]);
writeFileSync(
  "dist/runtime/index.js",
  `export { createCar } from "./car.js";
export { parseCar } from "./read-car.js";
export { parseTrack } from "./read-track.js";
`,
);
