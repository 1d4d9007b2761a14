import { existsSync, readFileSync } from "node:fs";
import { colorsTraced, FIRST_PLOTS, tracesIn } from "./testing/plots.ts";
import { expect, test } from "./testing/workbench.ts";

const HATCH = readFileSync("presets/hot-hatch.toml", "utf8");
const CARVATAR = "../shared/data/arcade/carsetup.TOML";
const TOY =
  'model = "kinematic"\r\n\r\n[kinematic]\r\nmax_speed = 1_0 # mine\r\nwheelspin = 0.0001234\r\n[game]\r\nhorn = 1\r\n';

/** The lines of a text that differ from another's of the same length. */
function changedLines(text: string, original: string) {
  const [lines, before] = [text.split("\n"), original.split("\n")];
  expect(lines.length).toBe(before.length);
  return lines.filter((line, index) => line !== before[index]);
}

test("a slider acts on the moving car while it is still held, and the drag is one undo step", async ({
  app,
  page,
}) => {
  await app.open();
  await app.import("toy.toml", TOY);
  await expect(app.carNames()).toHaveText(["toy"]);
  await page.keyboard.down("KeyW");
  await app.run(4);
  expect(await app.read("speed")).toBeCloseTo(10, 3);

  const before = await page.evaluate(() => window.gripbench.time());
  await app.hold("kinematic.max_speed", 0.3);
  const dragged = (await app.value("kinematic.max_speed")) / 3.6;
  expect(dragged).toBeGreaterThan(15);
  expect(await page.evaluate(() => window.gripbench.time())).toBeGreaterThanOrEqual(before);
  await app.run(4);
  expect(await app.read("speed")).toBeCloseTo(dragged, 1);

  await page.mouse.up();
  await page.keyboard.press("ArrowRight");
  expect((await app.value("kinematic.max_speed")) / 3.6).toBe(dragged);
  await page.keyboard.press("Control+z");
  expect((await app.export()).text).toBe(TOY);
});

test("two presets appear in all four plots, each in its colour", async ({ app, page }) => {
  await app.open();
  await app.addCar("Rookie kart");
  await app.run(8);
  for (const plot of FIRST_PLOTS)
    await expect.poll(async () => colorsTraced(await page.evaluate(tracesIn, plot)), plot).toBe(2);
});

test("an exported file differs in the changed value alone, and drives the same when imported", async ({
  app,
  page,
}) => {
  const speeds = async () => {
    await page.keyboard.press("KeyR");
    await app.until(() => window.gripbench.series(0, "t").length < 200);
    await app.run(5);
    return page.evaluate(() => window.gripbench.series(0, "speed").slice(0, 280));
  };
  await app.open();
  await app.run(5);
  const shipped = await speeds();
  await app.drag("drive.power_kw", 0.02);
  const tuned = await speeds();
  expect(tuned).not.toEqual(shipped);
  const { name, text } = await app.export();
  expect(changedLines(text, HATCH)).toEqual([expect.stringMatching(/^power_kw = /)]);

  await app.button("Undo").click();
  await app.drop(name, text);
  await expect(app.button("Redo")).toBeDisabled();
  await expect(app.carNames()).toHaveText(["Hot hatch"]);
  expect(await speeds()).toEqual(tuned);
});

test("Carvatar's own file opens with no warning, drives, and takes one edit", async ({ app, page }) => {
  test.skip(!existsSync(CARVATAR), "the file is not ours to ship");
  const original = readFileSync(CARVATAR);
  await app.open();
  await app.import("carsetup.TOML", original);
  await expect(app.notices()).toContainText("30 Hz");
  await expect(page.getByText("warning")).toHaveCount(0);
  await page.keyboard.down("KeyW");
  await app.until(() => window.gripbench.read(0, "speed") > 3);
  await app.type("carparams.steer_torque", 0.02);
  const { name, text } = await app.export();
  expect([name, (await app.export("Carvatar")).name]).toEqual(["carsetup.TOML", "carsetup.TOML"]);
  expect(changedLines(text, original.toString())).toEqual([
    expect.stringMatching(/steer_torque\s*=\s*0\.02\b/),
  ]);
});

test("a field writes only what is typed, keeps what is past the slider, and refuses what is past the limits", async ({
  app,
  page,
}) => {
  await app.open();
  await app.import("toy.toml", Buffer.from(`\uFEFF${TOY}`, "utf16le"));
  await expect(app.carNames()).toHaveText(["toy"]);
  await (await app.row("kinematic.wheelspin")).getByRole("textbox").click();
  await app.type("kinematic.max_speed", -36);
  await expect(page.getByRole("alert")).toHaveText("Top speed must be at least 0 km/h, but is -36.");
  await app.type("kinematic.max_speed", 3600);
  expect((await app.export()).bytes.toString("utf16le")).toBe(`\uFEFF${TOY.replace("1_0", "1000.0")}`);
  await app.button("Reset Top speed").click();
  expect((await app.export()).bytes.toString("utf16le")).toBe(`\uFEFF${TOY}`);
});

test("the TOML tab edits both ways, and the last good car drives on while it is broken", async ({
  app,
  page,
}) => {
  await app.open();
  await app.import("toy.toml", TOY);
  const tab = await app.openTab("TOML");
  await app.type("kinematic.max_speed", 72);
  await expect(tab).toContainText("max_speed = 20.0 # mine");

  await tab.getByText("horn").click();
  await page.keyboard.press("Control+End");
  await page.keyboard.type("[input]\nsteer_time = 0,5");
  await expect(tab.getByRole("button", { name: /^toy\.toml:9:\d+: / })).toBeVisible();
  await app.run(1);
  await page.keyboard.press("Backspace");
  await page.keyboard.press("Backspace");
  await page.keyboard.type(".5");
  expect(await app.value("input.steer_time")).toBe(0.5);
  expect((await app.export()).text).toBe(`${TOY.replace("1_0", "20.0")}[input]\r\nsteer_time = 0.5`);

  await app.drop("bad.toml", 'model = "tire"\n[chassis]\nmass = -1\n');
  await expect(app.notices()).toContainText("bad.toml:3:8: chassis.mass must be");
  await expect(app.carNames()).toHaveText(["toy"]);
  await app.drop("bad.toml", 'model = "tire"');
  await expect(app.notices()).toBeEmpty();
});

test("a dropped road and tire are used, and an engine export is made or refused with the reason", async ({
  app,
  page,
}) => {
  await app.open();
  await app.drop("Square.CSV", "x,y,w_right,w_left\n0,0,6,6\n200,0,6,6\n200,200,6,6\n0,200,6,6\n");
  await expect(app.button("Driver: CPU races")).toBeVisible();
  expect((await app.export("Track as TOML")).text).toContain("[200.0, 200.0, 6.0, 6.0]");
  await app.chooseTrack("Club loop");
  await app.choose(/^Track: /, "Scale");
  await page.getByRole("menuitemradio", { name: "×0.1" }).click();
  await app.reload();
  await expect(app.button("Track: Club loop ×0.1")).toBeVisible();
  await app.chooseTrack("Square");

  const terms =
    "FNOMIN = 4000\n[LATERAL_COEFFICIENTS]\nPCY1 = 1.3\nPDY1 = 0.9\nPKY1 = -20\nPKY2 = 1.5\n[LONGITUDINAL_COEFFICIENTS]\nPCX1 = 1.6\nPDX1 = 1.1\nPKX1 = 20\n";
  await app.drop("road.TIR", `[VERTICAL]\n${terms}`);
  await expect(app.notices()).toContainText("now runs on road.TIR");
  expect(JSON.parse((await app.export("JSON")).text).tire.rear).toMatchObject({ law: "pacejka", lat_c: 1.3 });

  await app.choose("Export", "Godot 4 scene");
  await expect(app.notices()).toContainText("needs a car of the suspension model");
  await app.swapCar("Rally car");
  expect(await app.export("Godot 4 scene")).toMatchObject({
    name: "rally-car.tscn",
    text: expect.stringContaining("VehicleBody3D"),
  });
});

test("after a menu or the garage is used with the mouse, Space and the arrows drive", async ({
  app,
  page,
}) => {
  await app.open();
  await page.keyboard.press("Shift+Slash");
  await page.keyboard.press("Escape");
  await app.button("Add car").click();
  await app.button("New Drift car").click();
  await expect(page.getByRole("dialog")).toHaveCount(0);
  await expect(app.button("Driver: CPU follows waypoints")).toBeVisible();
  await page.keyboard.down("Space");
  await app.until(() => window.gripbench.read(1, "handbrake") === 1);
  await page.keyboard.up("Space");
  await app.chooseTrack("Patchwork");
  await expect(page.getByRole("menu")).toHaveCount(0);
  await page.keyboard.down("ArrowUp");
  await app.until(
    () => window.gripbench.read(1, "throttle") === 1 && window.gripbench.status().drivenBy === "user",
  );
});
