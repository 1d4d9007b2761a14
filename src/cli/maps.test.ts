import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { ServedFile } from "./server/served-file.ts";
import { gripbench, tempFile } from "./testing/command.ts";

const CORNERS = [
  [10, 45, 90],
  [10.003, 45, 95],
  [10.003, 45.001, 99],
  [10, 45.0012, 92],
  [10, 45, 90],
];
const MAP = JSON.stringify({ type: "LineString", coordinates: CORNERS });

test("a map is checked, lapped, and imported as the same track", async () => {
  const map = tempFile("park.json", MAP);
  expect((await gripbench("check", map)).stdout).toContain("a track with a road");
  const track = tempFile("park.toml", (await gripbench("import", map)).stdout);
  const lap = async (file) =>
    (await gripbench("run", "presets/hot-hatch.toml", "--track", file, "--driver", "racing", "--laps", "1"))
      .stdout;
  const [header, ...rows] = (await lap(map)).trim().split("\n");
  expect(rows.at(-1).split(",")[header.split(",").indexOf("lap")]).toBe("1");
  expect((await lap(track)).trim().split("\n").at(-1)).toBe(rows.at(-1));
});

test("the commands that search take a map as their track", async () => {
  const { code, stdout } = await gripbench(
    "roster",
    "presets/tabletop.toml",
    "--track",
    tempFile("park.geojson", MAP),
  );
  expect(code).toBe(0);
  expect(stdout).toMatch(/^ +park\nTabletop +\d/);
});

test("a linked map is served as a track, and never written over", async () => {
  const path = tempFile("park.geojson", MAP);
  const served = new ServedFile({ id: "track", kind: "track", name: "park.geojson", path });
  const { text, revision } = (await served.read()).file;
  expect(text).toContain("[road]");
  expect(await served.save({ text: `${text}# edited\n`, base: revision })).toMatchObject({
    status: "failed",
  });
  expect(readFileSync(path, "utf8")).toBe(MAP);
});
