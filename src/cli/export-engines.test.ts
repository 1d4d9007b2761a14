import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { describe, expect, test } from "vitest";
import { noticeFor } from "../ports/notice.ts";
import { filesUnder } from "./export-folder.ts";
import { gripbench, tempFile } from "./testing/command.ts";

// These export the built addon and package, in dist/ports.

const [RALLY, KART] = ["presets/rally-car.toml", "presets/boost-kart.toml"];
const LONGER_RALLY = 'model = "suspension"\nchassis.wheelbase = 3.3';
const contentsOf = (folder) =>
  Object.fromEntries(filesUnder(folder).map((path) => [path, readFileSync(join(folder, path), "utf8")]));
function put(folder, path, text) {
  mkdirSync(dirname(join(folder, path)), { recursive: true });
  writeFileSync(join(folder, path), text);
}

describe("godot-addon", () => {
  const newProject = () => dirname(tempFile("project.godot", "config_version=5\n"));
  const exportTo = (folder, ...cars) => gripbench("export", ...cars, "--to", "godot-addon", "--out", folder);

  test("a project gains the addon, and a JSON and a scene for each car", async () => {
    const folder = newProject();
    const { code, stdout, stderr } = await exportTo(folder, RALLY, KART);
    expect({ code, stdout, stderr }).toEqual({
      code: 0,
      stdout: "",
      stderr: expect.stringMatching(/^Wrote .*\n$/),
    });
    const files = contentsOf(folder);
    expect(
      Object.keys(files)
        .filter((path) => !path.startsWith("addons/gripbench/"))
        .sort(),
    ).toEqual(["boost-kart.json", "boost-kart.tscn", "project.godot", "rally-car.json", "rally-car.tscn"]);
    expect(Object.keys(files).filter((path) => /^addons\/.*(?<!\.gd)$/.test(path))).toEqual([]);
    expect(files["rally-car.json"]).toBe((await gripbench("export", RALLY, "--to", "json")).stdout);
    expect(files["rally-car.tscn"]).toContain('"res://rally-car.json"');
    expect((await exportTo(join(folder, "cars"), RALLY)).stderr).toContain("has no project.godot");
  });

  test("a second export renews the addon, and drops an older version's scripts but not the user's", async () => {
    const folder = newProject();
    await exportTo(folder, RALLY);
    const first = contentsOf(folder);
    for (const path of Object.keys(first).filter((path) => path.startsWith("addons/")))
      put(folder, path, `${first[path]}\nan older version`);
    put(folder, "addons/gripbench/old/gone.gd", `# ${noticeFor("gone.gd")}\n`);
    put(folder, "addons/gripbench/old/gone.gd.uid", "uid://gone");
    const users = {
      "addons/gripbench/mine.gd": "extends Node",
      "addons/gripbench/core/wheel.gd.uid": "uid://wheel",
      "copies/gone.gd": `# ${noticeFor("gone.gd")}\n`,
    };
    for (const [path, text] of Object.entries(users)) put(folder, path, text);
    expect((await exportTo(folder, RALLY)).code).toBe(0);
    expect(contentsOf(folder)).toEqual({ ...first, ...users });
  });

  test.each([
    ["as it was written", (scene) => scene, true],
    ["with Windows line ends from Git", (scene) => scene.replaceAll("\n", "\r\n"), true],
    ["with one value changed", (scene) => scene.replace("roughness = 0.6", "roughness = 0.5"), false],
    ["with a node added", (scene) => `${scene}\n[node name="Horn" type="Node" parent="."]\n`, false],
    ["saved by Godot, which drops comments", (scene) => scene.replace(/^;.*\n/, ""), false],
  ])("over a scene %s, the JSON is renewed", async (_, edit, isRenewed) => {
    const folder = newProject();
    await exportTo(folder, RALLY);
    const scene = edit(contentsOf(folder)["rally-car.tscn"]);
    put(folder, "rally-car.tscn", scene);
    const { code, stderr } = await exportTo(folder, tempFile("rally-car.toml", LONGER_RALLY));
    const files = contentsOf(folder);
    expect(code).toBe(0);
    expect(JSON.parse(files["rally-car.json"]).chassis.wheelbase).toBe(3.3);
    expect(files["rally-car.tscn"] !== scene).toBe(isRenewed);
    expect(stderr.includes("Kept your own rally-car.tscn")).toBe(!isRenewed);
  });

  test("a game's own JSON of the car's name stops the export, which leaves no folder", async () => {
    const folder = dirname(tempFile("rally-car.json", '{"laps": 3}'));
    expect((await exportTo(folder, RALLY)).code).toBe(2);
    expect(contentsOf(folder)).toEqual({ "rally-car.json": '{"laps": 3}' });
    expect(existsSync(join(folder, "addons"))).toBe(false);
  });
});

describe("unity", () => {
  const newFolder = () => join(dirname(tempFile("notes.txt", "")), "gripbench");
  const exportTo = (folder, ...cars) => gripbench("export", ...cars, "--to", "unity", "--out", folder);
  const idsOf = (files) =>
    Object.fromEntries(
      Object.entries<string>(files)
        .filter(([path]) => path.endsWith(".meta"))
        .map(([path, text]) => [path.slice(0, -".meta".length), /^guid: ([0-9a-f]{32})$/m.exec(text)[1]]),
    );

  test("every file and folder has an id of its own, which is the same in any export", async () => {
    const [one, other] = [newFolder(), newFolder()];
    expect((await exportTo(one, RALLY, KART)).stderr).toContain("has not been run in Unity");
    await exportTo(other, tempFile("rally-car.toml", LONGER_RALLY));
    const files = contentsOf(one);
    const ids = idsOf(files);
    const assets = Object.keys(files).filter((path) => !path.endsWith(".meta"));
    expect(new Set(Object.keys(ids))).toEqual(new Set([...assets, "Runtime", "Runtime/Core"]));
    expect(new Set(Object.values(ids)).size).toBe(assets.length + 2);
    expect(ids).toMatchObject(idsOf(contentsOf(other)));
    // Users' scenes and prefabs hold this one.
    expect(ids["Runtime/GripbenchCar.cs"]).toBe("211bb1129253d2844b637567110bb8f0");
    expect(JSON.parse(files["package.json"])).toMatchObject({
      name: "com.gripbench.car",
      version: JSON.parse(readFileSync("package.json", "utf8")).version,
    });
  });

  test("a second export renews the code and the manifests, and keeps the ids that Unity has in use", async () => {
    const folder = newFolder();
    await exportTo(folder, RALLY);
    const first = contentsOf(folder);
    for (const path of Object.keys(first).filter((path) => !path.endsWith(".meta")))
      put(folder, path, `${first[path]}\n`);
    put(folder, "rally-car.json.meta", "guid: Unity's own");
    put(folder, "Runtime/Core/Gone.cs", `// ${noticeFor("Gone.cs")}\n`);
    put(folder, "Runtime/Core/Gone.cs.meta", "guid: 1");
    expect((await exportTo(folder, RALLY)).code).toBe(0);
    expect(contentsOf(folder)).toEqual({ ...first, "rally-car.json.meta": "guid: Unity's own" });
  });

  test("another package's manifest is never replaced, by ours or by a car", async () => {
    const folder = dirname(tempFile("package.json", '{"name": "my-game"}'));
    expect((await exportTo(folder, RALLY)).stderr).toContain("package.json:1:1: Gripbench did not write");
    expect(contentsOf(folder)).toEqual({ "package.json": '{"name": "my-game"}' });
    expect((await exportTo(newFolder(), tempFile("Package.toml", LONGER_RALLY))).stderr).toContain(
      "Unity's own file",
    );
  });
});
