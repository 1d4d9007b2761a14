import type { Locator } from "@playwright/test";
import { METRIC_NAMES } from "../src/schema/metrics.ts";
import { expect, test, Workbench, withoutWebGL } from "./testing/workbench.ts";

const MEASURING = { timeout: 60_000 };

const cell = (tab: Locator, metric: string, car = 0) => tab.locator(`[data-metric="${metric}"] td`).nth(car);

/** In the metric's file unit. */
const figure = async (tab: Locator, metric: string, car = 0) =>
  Number(await cell(tab, metric, car).locator("data").getAttribute("value", MEASURING));

async function reportCard(app: Workbench) {
  const tab = await app.openTab("Report card");
  await expect(tab.locator(".report")).toHaveAttribute("aria-busy", "false", MEASURING);
  return tab;
}

test("see which van rolls and why, cure it from the advice, and open the result from its link", async ({
  app,
  page,
  browser,
}) => {
  test.slow();
  await app.open();
  await app.swapCar("Steady van");
  await app.addCar("Tippy van");
  let card = await reportCard(app);
  expect(await figure(card, "rollover_margin", 0)).toBeGreaterThan(0.1);
  expect(await figure(card, "rollover_margin", 1)).toBe(0);
  await expect(cell(card, "rollover_margin", 1)).toContainText("rolls over");

  await app.button("Roll-over margin").click();
  await app.until(
    () => Math.abs(window.gripbench.read(1, "roll")) > 1 && window.gripbench.status().showing === "manoeuvre",
  );
  expect(Math.abs(await app.read("roll", 0))).toBeLessThan(0.2);

  const advice = await app.openTab("Advice");
  await advice.getByRole("radio", { name: "Rolls over" }).click();
  await expect(advice.getByRole("region", { name: "Evidence" })).toContainText(
    "centre of mass is 0.88 m high",
    MEASURING,
  );
  await expect(advice.getByRole("article")).toHaveCount(3);
  const first = advice.getByRole("article").first();
  await expect(first).toContainText(/Centre-of-mass height.*Lower from 0\.88.*Side effects/i);
  for (const apply of await advice.getByRole("button", { name: "Apply" }).all())
    await expect(apply).toBeInViewport({ ratio: 1 });
  expect(await app.accessibilityFaults()).toEqual([]);
  await first.getByRole("button", { name: "Apply" }).click();
  await expect(advice).toContainText("It stays down", MEASURING);
  const height = await app.value("chassis.cg_height");
  expect(height).toBeLessThan(0.88);

  await page.keyboard.press("Control+z");
  expect(await app.value("chassis.cg_height")).toBe(0.88);
  await page.keyboard.press("Control+y");
  card = await reportCard(app);
  const margin = await figure(card, "rollover_margin", 1);
  expect(margin).toBeGreaterThan(0.1);
  const link = await app.shareLink("Lowered, it stays on its wheels.");
  await page.close();

  const fresh = await browser.newContext();
  await withoutWebGL(fresh);
  const receiver = new Workbench(await fresh.newPage());
  await receiver.open(link);
  await expect(receiver.page.getByText("Lowered, it stays on its wheels.")).toBeVisible();
  await expect(receiver.carNames()).toHaveText([/Steady van/, /Tippy van/]);
  expect(await figure(await reportCard(receiver), "rollover_margin", 1)).toBe(margin);
  expect(receiver.errors).toEqual([]);
  await fresh.close();
});

test("the card follows a slider while it is held, and marks the change and the targets", async ({
  app,
  page,
}) => {
  await app.open();
  await app.import(
    "held.toml",
    'name = "Held"\nmodel = "kinematic"\n[kinematic]\nmax_speed = 20.0\n[targets]\ntop_speed = 20.0\n',
  );
  await expect(app.carNames()).toHaveText(["Held"]);
  const card = await reportCard(app);
  const topSpeed = cell(card, "top_speed");
  await expect(topSpeed).toContainText("72.0 km/h");
  await expect(topSpeed.getByRole("button")).toHaveAccessibleName(/^Meets its target/);

  await app.hold("kinematic.max_speed", 0.9);
  const dragged = await app.value("kinematic.max_speed");
  await expect(topSpeed).toContainText(`${dragged.toFixed(1)} km/h`, MEASURING);
  await expect(topSpeed).toContainText(`+${(dragged - 72).toFixed(1)}`, MEASURING);
  await expect(card).toContainText("Targets met: 0 of 1");
  await page.mouse.up();
  expect(await app.accessibilityFaults()).toEqual([]);
});

test("a metric plays its manoeuvre, again with each change, until Esc", async ({ app, page }) => {
  await app.open();
  const card = await reportCard(app);
  const play = card.getByRole("button", { name: "Braking distance" });
  const stopsAtItsFigure = async () => {
    const distance = await figure(await reportCard(app), "braking_distance");
    await page.evaluate(() => window.gripbench.setSpeed(4));
    await app.until(
      (x) => Math.abs(window.gripbench.read(0, "x") - x) < 0.01 && window.gripbench.read(0, "speed") < 0.2,
      distance,
    );
    return distance;
  };
  await play.click();
  await expect(page.getByText("Full brake from 100 km/h", { exact: true })).toBeVisible(MEASURING);
  const before = await stopsAtItsFigure();
  await app.type("grip", 0.7);
  expect(await stopsAtItsFigure()).toBeGreaterThan(before * 1.3);
  await page.keyboard.press("Escape");
  await expect(play).toHaveAttribute("aria-pressed", "false");
  await app.until(() => window.gripbench.status().showing === "drive");
});

test("a lab worker that dies is reported, and measuring can be tried again", async ({ app, page }) => {
  await app.open();
  await page.route("**/lab.worker*", (route) =>
    route.fulfill({ contentType: "text/javascript", body: "throw new Error('broken')" }),
  );
  await app.openTab("Report card");
  await expect(app.notices()).toContainText("a background worker stopped");
  await expect(page.locator(".report")).toHaveAttribute("aria-busy", "false");
  await page.unrouteAll();
  await app.button("Try again").click();
  expect(await figure(await reportCard(app), "lateral_g")).toBeGreaterThan(0.5);
  app.errors.length = 0;
});

test("the card names what it measured on, follows the driver, and misses an unknown target", async ({
  app,
}) => {
  await app.open();
  await app.import(
    "slow.toml",
    'name = "Slow"\nmodel = "kinematic"\n[kinematic]\nmax_speed = 20.0\n[targets]\ntop_speed = 20.0\nzero_to_10 = 1.0\n',
  );
  await expect(app.carNames()).toHaveText(["Slow"]);
  await app.chooseTrack("Drift course");
  const card = await reportCard(app);
  await expect(card).toContainText("The lap is of Drift course, by the waypoint driver.");
  await expect(cell(card, "braking_distance")).toContainText("at 72 km/h");
  await expect(card).toContainText("Targets met: 1 of 2");
  await expect(card).toContainText("Unknown, and so missed: targets.zero_to_10");
  const drifting = await figure(card, "lap_time");

  await app.choose(/^Driver: /, "Let the CPU drift");
  await app.page.keyboard.press("Escape");
  await expect(card).toContainText("by the waypoint driver, without drifting.");
  expect(await figure(await reportCard(app), "lap_time")).not.toBe(drifting);

  const tuner = await app.openTab("Tune");
  await tuner.getByRole("radio", { name: "Fair roster" }).click();
  await expect(tuner).toContainText("Unknown, and so missed: targets.zero_to_10");
});

test("with three and four cars at 1280×720, the whole card is in view at once", async ({ app, page }) => {
  await app.open();
  await app.swapCar("Tabletop");
  await app.addCar("Pocket racer");
  for (const name of ["Rookie kart", "Boost kart"]) {
    await app.addCar(name);
    const card = await reportCard(app);
    await expect(card.locator("[data-metric]")).toHaveCount(METRIC_NAMES.length);
    const hidden = await card.evaluate((tab) => [
      tab.scrollWidth - tab.clientWidth,
      tab.scrollHeight - tab.clientHeight,
    ]);
    expect(hidden).toEqual([0, 0]);
  }
  await expect(page.locator('[data-metric="top_speed"]')).toContainText(/km\/h\s*104\.4/);
  const differences = await app.openTab("Differences");
  await expect(differences.getByRole("table")).toHaveCount(2);
  const sideways = (sections) => sections.map((section) => section.scrollWidth - section.clientWidth);
  expect(await differences.locator("section").evaluateAll(sideways)).toEqual([0, 0]);
});
