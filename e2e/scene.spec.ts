import type { Locator } from "@playwright/test";
import { glbOf } from "../src/app/panels/scene/testing/glb.ts";
import { percentChanged, percentIn, pictureOf } from "./testing/picture.ts";
import { expect, test, type Workbench } from "./testing/workbench.ts";

const percentOf = (...shown: Parameters<typeof percentIn>) => expect.poll(() => percentIn(...shown));

/** A paused scene is not drawn again, which leaves the machine to the test. */
async function openPaused(app: Workbench) {
  await app.open();
  await app.page.keyboard.press("KeyP");
  return app.page.locator(".scene-view").first();
}

test("without WebGL the scene says so, and the car still drives", async ({ app, page }) => {
  await app.open();
  await expect(page.getByText("No 3D picture")).toBeVisible();
  await app.run(2);
  expect(await app.read("speed")).toBeGreaterThan(1);
});

test.describe(() => {
  test.use({ webgl: true });

  test("each car has its own labelled view, or all share one", async ({ app, page }) => {
    await openPaused(app);
    await app.addCar("Drift coupe");
    const [hatch, coupe] = ["Hot hatch", "Drift coupe"].map((name) => page.getByLabel(`View of ${name}`));
    // The low coupe's paint is about 0.9% of its view.
    await percentOf("orange", coupe).toBeGreaterThan(0.6);
    const paint = await percentIn("blue", hatch);
    expect(paint).toBeGreaterThan(1);
    expect(await percentIn("orange", hatch)).toBeLessThan(0.2);

    await app.import("rolling.toml", "[start]\nspeed = 10.0");
    await expect(hatch).toContainText("36 km/h");

    await app.button("Tune Hot hatch").click();
    await expect(page.getByLabel("Car name")).toHaveValue("Hot hatch");
    await page.keyboard.press("KeyB");
    await percentOf("blue", hatch).toBeLessThan(paint / 2);

    await app.button("One shared view, with ghosts").click();
    await expect(page.locator(".scene-view")).toHaveCount(1);
    await expect(page.locator('.scene-tag [data-letter="B"]')).toBeInViewport();
    expect(await app.accessibilityFaults()).toEqual([]);
  });

  test("it opens in daylight, and the plain grid is a choice that outlasts a reload", async ({
    app,
    page,
  }) => {
    const view = await openPaused(app);
    await percentOf("sky", view).toBeGreaterThan(3);
    await app.button("View options").click();
    await page.getByRole("radio", { name: "Grid" }).click();
    await app.reload();
    await page.keyboard.press("KeyP");
    await expect(view).toContainText("grid 2 m");
    await percentOf("blue", view).toBeGreaterThan(1);
    expect(await percentIn("sky", view)).toBeLessThan(0.5);
  });

  test("a sloping road 100 km from the origin looks as it does at the origin", async ({ app }) => {
    const view = await openPaused(app);
    const pictureAt = async (x: number) => {
      const points = [
        [x, 0],
        [x + 60, 0],
        [x + 30, 50],
      ].map((point) => `[${point}, 5, 5]`);
      await app.import(
        "far.toml",
        `slope = 8\nsurface = "grass"\n[road]\npoints = [${points}]\nwalls = true`,
      );
      await expect.poll(() => app.read("x")).toBeCloseTo(x, 0);
      await percentOf("grass", view).toBeGreaterThan(5);
      return pictureOf(view);
    };
    const near = await pictureAt(0);
    expect(await percentChanged(view, near, await pictureAt(100_000))).toBeLessThan(0.05);
  });

  test("the picture comes back after a lost context", async ({ app, page }) => {
    const view = await openPaused(app);
    await percentOf("blue", view).toBeGreaterThan(1);
    const canvas = await page.locator(".scene-canvas canvas").elementHandle();
    await canvas?.evaluate((it: HTMLCanvasElement) =>
      it.getContext("webgl2")?.getExtension("WEBGL_lose_context")?.loseContext(),
    );
    await page.waitForFunction((it) => !it?.isConnected, canvas);
    await expect(app.button("Restore the picture")).toBeHidden();
    await percentOf("blue", view).toBeGreaterThan(1);
  });

  test("a .glb becomes the body and outlasts a reload; a bad one changes nothing", async ({ app, page }) => {
    const view = await openPaused(app);
    await app.import("box.GLB", Buffer.from(glbOf([{ name: "Body", size: [2, 1, 4] }])));
    await percentOf("red", view).toBeGreaterThan(2);
    await app.import("notes.glb", "This is no model at all.");
    await expect(app.notices()).toContainText("notes.glb:1:1: this is not a glTF binary");

    await app.reload();
    await page.keyboard.press("KeyP");
    await percentOf("red", view).toBeGreaterThan(2);
    await app.button("View options").click();
    await app.button("Remove").click();
    await percentOf("red", view).toBeLessThan(0.5);
  });

  test("waypoints are dragged, resized, flagged, added and deleted, each as one undo step", async ({
    app,
    page,
  }) => {
    await openPaused(app);
    await app.chooseTrack("Drift course");
    const waypoints = () => page.evaluate(() => window.gripbench.status().track.waypoint);
    await expect.poll(waypoints).toHaveLength(11);
    const before = await waypoints();
    await app.button("Edit waypoints").click();
    const drag = async (handle: Locator, right: number) => {
      await handle.hover();
      const { x = 0, y = 0 } = (await handle.boundingBox()) ?? {};
      await page.mouse.down();
      await page.mouse.move(x + right, y, { steps: 2 });
      await page.mouse.up();
    };
    const fourth = page.getByRole("button", { name: "Waypoint 4" });
    await drag(fourth, -30);
    await drag(page.locator(".waypoint-knob"), 30);
    await page.getByRole("checkbox", { name: "Drift" }).check();
    await expect.poll(async () => (await waypoints())[3].drift).toBe(true);
    const { position, radius } = (await waypoints())[3];
    expect(position[0]).toBeLessThan(before[3].position[0] - 2);
    expect(radius).toBeGreaterThan(before[3].radius + 1);

    // After the mouse, no control keeps the focus until Tab is pressed.
    await page.keyboard.press("Tab");
    await fourth.press("ArrowUp");
    await expect.poll(async () => (await waypoints())[3].position[1]).toBeGreaterThan(position[1]);
    await fourth.press("Delete");
    await expect.poll(waypoints).toHaveLength(10);
    await page.getByLabel("Waypoint editor").dblclick({ position: { x: 30, y: 120 } });
    await expect.poll(waypoints).toHaveLength(11);
    expect(await app.accessibilityFaults()).toEqual([]);

    for (let step = 0; step < 6; step++) await page.keyboard.press("Control+z");
    await expect.poll(waypoints).toEqual(before);
    await app.button("Done").click();
    await expect(app.button("Camera: Chase")).toBeVisible();
  });

  test.describe(() => {
    test.use({
      viewport: { width: 390, height: 844 },
      deviceScaleFactor: 2,
      hasTouch: true,
      reducedMotion: "reduce",
    });

    test("on a phone with reduced motion the camera does not swing, and quality can drop", async ({
      app,
      page,
    }) => {
      const view = await openPaused(app);
      await app.button("View controls").tap();
      await expect(app.button("Camera: Top-down")).toBeInViewport({ ratio: 1 });
      await expect(app.button("Skid marks")).toBeInViewport({ ratio: 1 });
      await percentOf("blue", view).toBeGreaterThan(0.5);

      const pixelRatio = () =>
        page.locator(".scene-canvas canvas").evaluate((it: HTMLCanvasElement) => it.width / it.clientWidth);
      await expect.poll(pixelRatio).toBeCloseTo(2, 1);
      await app.button("View options").tap();
      await page.getByRole("radio", { name: "Low" }).tap();
      await app.button("View options").tap();
      await page.keyboard.press("KeyP");
      await expect.poll(pixelRatio).toBeCloseTo(0.5, 1);
    });
  });
});
