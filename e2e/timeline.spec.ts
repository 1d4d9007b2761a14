import type { Page } from "@playwright/test";
import { expect, test } from "./testing/workbench.ts";

const plot = (page: Page, name: string) => page.getByRole("figure", { name });
const series = (page: Page, column) => page.evaluate((name) => window.gripbench.series(0, name), column);

async function hurryTo(app, time: number) {
  await app.page.evaluate(() => window.gripbench.setSpeed(60));
  await app.until((end) => window.gripbench.time() > end, time);
  await app.page.keyboard.press("p");
  await app.page.evaluate(() => window.gripbench.setSpeed(1));
  return app.settle();
}

test("scrubs back over two minutes, and drives on from there", async ({ app, page }) => {
  await app.open();
  const end = await hurryTo(app, 130);
  const [times, xs] = [await series(page, "t"), await series(page, "x")];
  await page.getByRole("slider", { name: "Timeline" }).fill("200");
  await app.until((time) => window.gripbench.time() < time, end - 120);
  const then = await app.read("t");
  expect(await app.read("x")).toBe(xs[times.indexOf(then)]);

  await app.button("Drive on from here").click();
  await app.run(1);
  expect(await page.evaluate(() => window.gripbench.end())).toBeLessThan(end - 60);
  // Nothing was changed, so the CPU drives as it did before.
  const [newTimes, newXs] = [await series(page, "t"), await series(page, "x")];
  expect(newXs[newTimes.indexOf(then) + 50]).toBe(xs[times.indexOf(then) + 50]);
});

test("what if: a slider drives the stretch again, and Esc leaves the drive as it was", async ({
  app,
  page,
}) => {
  await app.open();
  await hurryTo(app, 12);
  const driven = await series(page, "x");
  await app.button("What if").click();
  await expect(page.getByText("Faint lines are before the change")).toBeVisible();
  expect((await series(page, "x")).at(-1)).toBe(driven.at(-1));

  await app.hold("grip", 0.1);
  await app.until((x) => Math.abs((window.gripbench.series(0, "x").at(-1) ?? x) - x) > 1, driven.at(-1) ?? 0);
  await page.mouse.up();
  expect(await app.accessibilityFaults()).toEqual([]);
  await page.keyboard.press("Escape");
  await app.run(0.5);
  expect((await series(page, "x")).slice(0, driven.length)).toEqual(driven);
});

test("one cursor reads every plot; plots can be added, and saved", async ({ app, page }) => {
  await app.open();
  await hurryTo(app, 11);
  await app.choose("Add a plot", "Speed(?! along)");
  await page.getByRole("menuitemcheckbox", { name: "g-g diagram" }).click();
  await page.keyboard.press("Escape");
  const total = Math.hypot(await app.read("ax"), await app.read("ay")) / 9.81;
  const ggReadout = plot(page, "g-g diagram").getByRole("listitem").locator("span");
  await expect.poll(async () => Number(await ggReadout.textContent())).toBeCloseTo(total, 1);
  const [speeds, readout] = [await series(page, "speed"), plot(page, "Speed").getByRole("listitem")];
  const shown = async () => Number(await readout.textContent()) / 3.6;
  await expect.poll(shown).toBeCloseTo(speeds.at(-1) ?? 0, 0.5);
  // Left of the axis is its start, ten seconds back.
  await plot(page, "Slip")
    .locator(".plot-body")
    .hover({ position: { x: 2, y: 20 } });
  await expect.poll(shown).toBeCloseTo(speeds.at(-601) ?? 0, 0.5);

  const picture = await app.download(() => app.choose(/^Normal force/, "Save as PNG"));
  expect([picture.name, picture.bytes.toString("latin1", 1, 4)]).toEqual(["normal-force.png", "PNG"]);
  const [names, ...rows] = (await app.export("Telemetry")).text.trim().split("\n");
  const column = names.split(",").indexOf("speed");
  expect(rows.map((row) => Number(row.split(",")[column]))).toEqual(speeds);
});

test("on the same path, laps are timed, the plots run along the lap, and R puts a lost car back", async ({
  app,
  page,
}) => {
  await app.open();
  await app.chooseTrack("Club loop");
  await app.addCar("Boost kart");
  await page.getByText("Same path").click();
  await hurryTo(app, 45);
  await app.button("Show the map and lap times").click();
  const best = await Promise.all([0, 1].map((car) => app.read("best_lap", car)));
  await expect(page.locator(".laps-best")).toHaveText(best.map((time) => time.toFixed(2)));
  await expect(plot(page, "Time lost to")).toContainText(/\d/);
  await expect(plot(page, "Weight transfer")).toContainText(/\d m/);

  await page.keyboard.press("p");
  await page.keyboard.down("w");
  await page.evaluate(() => window.gripbench.setSpeed(4));
  const car = await page.evaluate(() =>
    window.gripbench.status().cars.findIndex(({ driver }) => driver === "user"),
  );
  await app.until((place) => window.gripbench.read(place, "lost") === 1, car);
  await page.keyboard.up("w");
  await page.keyboard.press("r");
  await app.until((place) => window.gripbench.read(place, "placed") === 1, car);
  expect([await app.read("lost", car), await app.read("placed", 1 - car)]).toEqual([0, 0]);
  expect(await app.read("t")).toBeGreaterThan(45);
});

test("a link replays the drive, and shows a car that was tuned since over it", async ({ app, page }) => {
  await app.open();
  await page.keyboard.down("w");
  await page.keyboard.press("r");
  await app.until(() => window.gripbench.series(0, "throttle")[1] === 1);
  await page.keyboard.down("a");
  await hurryTo(app, 3);
  const driven = await series(page, "y");
  const asDriven = await app.shareLink();
  await app.drag("grip", 0.1);
  const tuned = await app.shareLink();

  await app.open(asDriven);
  await app.until(() => window.gripbench.status().showing === "recording" && window.gripbench.end() > 3);
  expect(await series(page, "y")).toEqual(driven);
  await app.open(tuned);
  await app.until(() => window.gripbench.status().compared);
  expect((await series(page, "y")).at(-1)).not.toBe(driven.at(-1));
});
