import { execFileSync } from "node:child_process";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { crc32, deflateSync } from "node:zlib";
import { glbOf as bodyOf } from "../src/app/panels/scene/testing/glb.ts";
import { FileLink } from "../src/cli/server/link.ts";
import { startServer } from "../src/cli/server/server.ts";
import { glbOf, square } from "../src/formats/level/testing/glb.ts";
import { percentIn } from "./testing/picture.ts";
import { test as base, expect, type Workbench } from "./testing/workbench.ts";

/** A square yard at a height, with a higher deck over its north-east quarter. */
const yard = (height = 5, side = 200) =>
  glbOf([
    square("Yard", side, [0, 0, height], "Asphalt"),
    square("Deck", 0.4 * side, [0.25 * side, 0.25 * side, height + 7], "Planks.001"),
  ]);

/** `serve` opens the app on a linked file, among others that it writes first. */
const test = base.extend<{ serve: (files: Record<string, string | Buffer>) => Promise<void> }>({
  serve: async ({ app }, use, info) => {
    const stops: (() => void)[] = [];
    await use(async (files) => {
      for (const [name, content] of Object.entries(files)) writeFileSync(info.outputPath(name), content);
      const link = new FileLink([], info.outputPath(Object.keys(files)[0]));
      const { url, server } = await startServer(process.env.GRIPBENCH_APP ?? "dist/app", link, 0);
      stops.push(() => server.close().closeAllConnections());
      await app.open(url);
      await app.page.keyboard.press("KeyP");
    });
    await app.page.close();
    for (const stop of stops) stop();
  },
});

// The level's panel lies over the picture.
test.use({ webgl: "blank" });

const standsAt = (app: Workbench, height: number) =>
  app.until((z) => Math.abs(window.gripbench.read(0, "z") - z - 0.5) < 0.6, height);

const trackOf = (app: Workbench) =>
  app.page.evaluate(() => {
    const { start, waypoint, mesh = [] } = window.gripbench.status().track;
    return { start, waypoint, mesh: mesh.map((each) => ({ ...each, geometry: undefined })) };
  });

async function openYard(app: Workbench) {
  await app.open();
  await app.page.keyboard.press("KeyP");
  await app.import("yard.glb", yard());
  await expect(app.button("Track: yard")).toBeVisible();
}

/** A paused scene is not drawn again, which leaves the machine to the test. */
async function reload(app: Workbench) {
  await app.stored();
  await app.reload();
  await app.page.keyboard.press("KeyP");
}

async function setSurface(app: Workbench, material: string, surface: string) {
  await app.button("Level").click();
  await app.page.getByLabel(`Surface of ${material}`).fill(surface);
  await app.page.keyboard.press("Enter");
  await app.button("Level").click();
}

const storedLevels = (app: Workbench) =>
  app.page.evaluate(async () => {
    const done = <T>(request: IDBRequest<T>) =>
      new Promise<T>((resolve) => request.addEventListener("success", () => resolve(request.result)));
    const database = await done(indexedDB.open("gripbench-levels"));
    return done(database.transaction("levels").objectStore("levels").count());
  });

test("a level is driven on, edited with undo, kept through a reload, and deleted", async ({ app, page }) => {
  await openYard(app);
  await standsAt(app, 5);
  await expect(page.getByText(/^grid /)).toBeHidden();
  await setSurface(app, "Planks.001", "wet planks");
  await setSurface(app, "Asphalt", "ice");
  await page.keyboard.press("ControlOrMeta+z");
  const edited = await trackOf(app);
  expect(edited.mesh).toEqual([{ file: "yard.glb", scale: 1, materials: { "Planks.001": "wet planks" } }]);
  await app.chooseTrack("Club loop");
  await expect(app.button("Level")).toBeHidden();
  await expect(app.button("Use as the car's body")).toBeHidden();
  await app.chooseTrack("Playground");
  await expect(page.getByText("grid 2 m")).toBeVisible();
  await reload(app);
  await app.chooseTrack("yard");
  await standsAt(app, 5);
  await reload(app);
  await standsAt(app, 5);
  expect(await trackOf(app)).toEqual(edited);

  await app.chooseTrack("Delete yard");
  await expect.poll(() => storedLevels(app)).toBe(0);
  await app.chooseTrack("Put back yard");
  await expect.poll(() => storedLevels(app)).toBe(1);
  await reload(app);
  await app.chooseTrack("yard");
  await standsAt(app, 5);
});

test("a bad level changes nothing, a small model is a body, and centimetres are cured", async ({
  app,
  page,
}) => {
  await openYard(app);
  for (const [name, content, said] of [
    ["cut.glb", yard().subarray(0, -40), "cut short"],
    ["yard.glb", yard().subarray(0, 60), "cut short"],
    ["empty.glb", glbOf([]), "no triangles"],
    ["far.toml", 'ground = false\nstart.position = [900, 0]\n[[mesh]]\nfile = "yard.glb"', "over nothing"],
  ] as const) {
    await app.import(name, content);
    await expect(page.getByRole("alert")).toContainText(new RegExp(`${name}.*${said}`));
  }
  await app.import("box.glb", Buffer.from(bodyOf([{ name: "Body", size: [2, 1, 4] }])));
  await expect(app.notices()).toContainText("wears box.glb");
  await expect(app.button("Track: yard")).toBeVisible();
  await app.button("Use as a level").click();
  await expect(app.button("Track: box")).toBeVisible();

  await app.import("unreal.glb", yard(300, 40_000));
  await app.button("Scale by 0.01").click();
  await standsAt(app, 3);
});

test("an exported track runs in the command and opens again; a bench holds its level", async ({
  app,
  page,
}, info) => {
  await openYard(app);
  await setSurface(app, "Asphalt", "dirt");
  const edited = await trackOf(app);
  const saved: string[] = [];
  page.on("download", async (file) => {
    await file.saveAs(info.outputPath(file.suggestedFilename()));
    saved.push(file.suggestedFilename());
  });
  await app.choose("Export", "Track as TOML");
  await expect.poll(() => saved.toSorted()).toEqual(["yard.glb", "yard.toml"]);
  const [track, level] = ["yard.toml", "yard.glb"].map((name) => info.outputPath(name));
  const run = ["dist/lib/cli/main.js", "run", "presets/rally-car.toml", "--track", track, "--duration", "1"];
  const [header, ...rows] = execFileSync(process.execPath, run, { encoding: "utf8" }).trim().split("\n");
  expect(Number(rows.at(-1)?.split(",")[header.split(",").indexOf("z")])).toBeCloseTo(5.5, 0);

  await app.button("Share").click();
  await expect(page.getByRole("dialog")).toContainText("A link cannot hold a level");
  await expect(app.button("Copy link")).toBeDisabled();
  const bench = await app.download(() => app.button("Save as a file").click());
  await app.button("Close").click();

  const picker = page.locator('header input[type="file"]');
  for (const bring of [
    () => app.import(bench.name, bench.bytes),
    () => picker.setInputFiles([level, track]),
    async () => {
      await picker.setInputFiles(track);
      await expect(app.notices()).toContainText("yard.toml needs yard.glb");
      await picker.setInputFiles(level);
    },
  ]) {
    await app.chooseTrack("Delete yard");
    await expect.poll(() => storedLevels(app)).toBe(0);
    await reload(app);
    await bring();
    await standsAt(app, 5);
    expect(await trackOf(app)).toEqual(edited);
  }
});

test("a linked level reloads when it is saved, and keeps what was set on it", async ({
  app,
  page,
  serve,
}, info) => {
  await serve({ "yard.glb": yard() });
  await standsAt(app, 5);
  await setSurface(app, "Asphalt", "snow");
  await app.button("Level").click();
  await app.button("Start at the car").click();
  const edited = await trackOf(app);
  writeFileSync(info.outputPath("yard.glb"), yard(2));
  await standsAt(app, 2);
  expect(await trackOf(app)).toEqual(edited);
  writeFileSync(info.outputPath("yard.glb"), yard(3).subarray(0, 200));
  await expect(page.getByRole("alert")).toContainText("cut short");
  await standsAt(app, 2);

  writeFileSync(info.outputPath("yard.glb"), yard(20));
  await expect(page.getByRole("alert")).toContainText("over nothing");
  await app.button("Move the start").click();
  await standsAt(app, 20);
  await reload(app);
  await standsAt(app, 20);
  expect((await trackOf(app)).mesh).toEqual(edited.mesh);
  await expect(app.button("yard.glb · saved")).toBeVisible();
  await expect.poll(() => storedLevels(app)).toBe(1);
});

test("a linked track file takes the level's edits, and follows its level", async ({ app, serve }, info) => {
  const naming = (file: string) => `ground = false # mine\n\n[[mesh]]\nfile = "${file}"\n`;
  mkdirSync(info.outputPath("art"), { recursive: true });
  await serve({ "yard.toml": naming("art/a.glb"), "art/a.glb": yard(), "art/b.glb": yard(30) });
  await setSurface(app, "Asphalt", "snow");
  await expect
    .poll(() => readFileSync(info.outputPath("yard.toml"), "utf8"))
    .toBe(`${naming("art/a.glb")}materials.Asphalt = "snow"\n`);
  writeFileSync(info.outputPath("art/a.glb"), yard(9));
  await standsAt(app, 9);
  await app.page.keyboard.press("ControlOrMeta+z");
  await expect.poll(() => readFileSync(info.outputPath("yard.toml"), "utf8")).toBe(naming("art/a.glb"));
  await standsAt(app, 9);
  writeFileSync(info.outputPath("yard.toml"), naming("art/b.glb"));
  await standsAt(app, 30);
});

/** A PNG of one red pixel. */
function redPicture() {
  const word = (value: number) => Buffer.from(Uint32Array.of(value).buffer).reverse();
  const chunk = (type: string, data: Buffer) => {
    const body = Buffer.concat([Buffer.from(type), data]);
    return Buffer.concat([word(data.length), body, word(crc32(body))]);
  };
  return Buffer.concat([
    Buffer.from("\x89PNG\r\n\x1a\n", "latin1"),
    chunk("IHDR", Buffer.concat([word(1), word(1), Buffer.of(8, 2, 0, 0, 0)])),
    chunk("IDAT", deflateSync(Buffer.of(0, 255, 0, 0))),
    chunk("IEND", Buffer.of()),
  ]);
}

test.describe(() => {
  test.use({ webgl: true });

  test("a level has its own texture, and its colliders are hidden", async ({ app, page }) => {
    const meshes = [
      square("Floor", 200, [0, 0, 5], "Painted"),
      square("Lid-colonly", 200, [0, 0, 5.1], "Lid"),
    ];
    const level = glbOf(meshes, (json, add) => {
      json.images = [{ uri: `data:image/png;base64,${redPicture().toString("base64")}` }];
      json.textures = [{ source: 0 }];
      json.materials[0].pbrMetallicRoughness = { baseColorTexture: { index: 0 } };
      json.meshes[0].primitives[0].attributes.TEXCOORD_0 = add(new Float32Array(8), "VEC2");
    });
    await app.open();
    await page.keyboard.press("KeyP");
    await app.import("red.glb", level);
    const view = page.locator(".scene-views");
    await expect.poll(() => percentIn("red", view)).toBeGreaterThan(20);
    await app.choose(/^Camera: /, "Course");
    await expect.poll(() => percentIn("red", view)).toBeGreaterThan(20);
  });
});

test("clicks place the start and lay waypoints, each at its height", async ({ app, page }) => {
  await openYard(app);
  /** `x` and `y` are shares of the way from the yard's middle to its edge. */
  const click = async (x: number, y: number) => {
    const box = await page.locator(".waypoint-editor").boundingBox();
    if (!box) throw new Error("no editor is open");
    const half = Math.min(box.width, box.height) / 2 - 44;
    await page.mouse.click(box.x + box.width / 2 + x * half, box.y + box.height / 2 - y * half);
  };
  await app.button("Level").click();
  await app.button("Place the start").click();
  await click(-1.1, 0);
  await expect(app.notices()).toContainText("over nothing");
  await click(0.5, 0.5);
  await click(0.5, -0.5);
  await standsAt(app, 12);
  const near = (x: number, y: number, z: number) => [
    expect.closeTo(x, -0.5),
    expect.closeTo(y, -0.5),
    expect.closeTo(z, 1),
  ];
  expect((await trackOf(app)).start).toMatchObject({
    position: near(50, 50, 12),
    heading: expect.closeTo(-90, -0.5),
  });

  await app.button("Level").click();
  await app.button("Lay waypoints").click();
  for (const [x, y] of [
    [0.5, 0.3],
    [0.5, -0.5],
    [-1.1, 0],
    [-0.5, -0.5],
    [0.6, 0],
  ])
    await click(x, y);
  expect((await trackOf(app)).waypoint.map(({ position }) => position)).toEqual([
    near(50, 30, 12),
    near(50, -50, 5),
    near(-50, -50, 5),
    near(60, 0, 5),
  ]);
});
