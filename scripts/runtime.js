// Builds what games import, as separate bundles that exchange only plain data, so that a game pays for no
// parser or Rapier host that it does not use.
import { rmSync, writeFileSync } from "node:fs";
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

// A model is declared in one place, with its sliders' wording and the CPU drivers' knowledge of it. A game
// needs neither, and a bundler cannot drop a part of an object by itself.
async function write(name, input, unusedOfModels) {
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
  await bundle.write({ file: `dist/runtime/${name}.js` });
}

rmSync("dist/runtime", { recursive: true, force: true });
await write("car", "./src/sim/car.ts", ["label", "params", "check", "impliedByTable"]);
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
