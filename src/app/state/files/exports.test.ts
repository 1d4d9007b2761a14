import { expect, test } from "vitest";
import { formatDiagnostic } from "../../../formats/diagnostic.ts";
import { carDocument } from "../store/carDocument.ts";
import { exportTo } from "./exports.ts";

const kartNamed = (name) => `name = "${name}"\nmodel = "drift"\n`;

test.each([
  ["godot", "The Godot 4 addon"],
  ["rapier", "gripbench/rapier"],
])(
  "a renamed kart that %s's own vehicle cannot be is refused by its new name, with what to use",
  async (target, way) => {
    const renamed = {
      ...carDocument(kartNamed("Rookie kart"), "rookie-kart.toml"),
      current: carDocument(kartNamed("Zippy"), "rookie-kart.toml").current,
    };
    const error = await exportTo(target, renamed).catch((thrown) => thrown);
    expect(formatDiagnostic(error)).toMatch(new RegExp(`^zippy.toml:2:.* is drift.*${way}`));
  },
);
