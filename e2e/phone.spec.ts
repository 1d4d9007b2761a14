import type { Locator, Page } from "@playwright/test";
import { expect, test, type Workbench } from "./testing/workbench.ts";

test.use({ viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true });

/** Upright, on its side, a small phone, and a tablet both ways. */
const SCREENS = [
  { width: 390, height: 844 },
  { width: 844, height: 390 },
  { width: 360, height: 640 },
  { width: 820, height: 1180 },
  { width: 1180, height: 820 },
];

async function boxOf(element: Locator) {
  const box = await element.boundingBox();
  if (!box) throw new Error(`${element} is not on show`);
  return box;
}

/** Lands a finger on a control, off its middle by `aside`, and moves it. Returns how far the control rose. */
async function swipe(control: Locator, [right, down]: number[], { aside = 0, rest = 0 } = {}) {
  const page = control.page();
  await control.scrollIntoViewIfNeeded();
  // A finger that lands while a panel moves only stops it.
  await page.waitForTimeout(200);
  const box = await boxOf(control);
  const screen = await page.context().newCDPSession(page);
  const start = Date.now() / 1000;
  for (let step = 0; step <= 6; step++) {
    const x = box.x + box.width / 2 + aside + (right * step) / 6;
    const y = box.y + box.height / 2 + (down * step) / 6;
    const timestamp = start + (step && rest + step * 0.03);
    const type = step === 0 ? "touchStart" : "touchMove";
    await screen.send("Input.dispatchTouchEvent", { type, touchPoints: [{ x, y }], timestamp });
  }
  // Lifted after a pause, so that the panel does not coast.
  const timestamp = start + rest + 0.5;
  await screen.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [], timestamp });
  return box.y - (await boxOf(control)).y;
}

async function openFromMore(app: Workbench, name: string) {
  await app.page.getByRole("navigation", { name: "Panels" }).locator("[aria-current]").tap();
  await app.page.getByRole("menuitemradio", { name }).tap();
  return app.page.getByRole("region", { name, exact: true });
}

/** Controls too small for a finger or off the screen's side, fields that iOS would zoom to, and a page that scrolls. */
function faultsOf(page: Page) {
  return page.evaluate(() => {
    const { scrollWidth, scrollHeight } = document.documentElement;
    const faults = scrollWidth > innerWidth || scrollHeight > innerHeight ? ["the page scrolls"] : [];
    // A plot's title is only as high as the plot's header.
    const controls = "button:not(.plot-title), input:not([type=checkbox]), select, [role^=menuitem]";
    for (const control of document.querySelectorAll(controls)) {
      if (!control.checkVisibility()) continue;
      const { left, right, width, height } = control.getBoundingClientRect();
      const name = control.ariaLabel ?? control.textContent;
      if (width < 34 || height < 42) faults.push(`${name} is ${width} × ${height}`);
      if (left < 0 || right > innerWidth + 0.5) faults.push(`${name} is off the screen`);
      if (!control.matches("button, div") && Number.parseFloat(getComputedStyle(control).fontSize) < 16)
        faults.push(`${name} has small text`);
    }
    return faults;
  });
}

test("a finger tunes a moving car and exports it, and a swipe only scrolls", async ({ app, page }) => {
  await app.open();
  const slider = (await app.row("drive.power_kw")).getByRole("slider");
  const [shipped, thumb] = [await app.value("drive.power_kw"), await slider.inputValue()];
  expect(await swipe(app.button("Tire model"), [0, -60])).toBeGreaterThan(20);
  expect(await swipe(slider, [30, -100], { aside: 40 })).toBeGreaterThan(50);
  await swipe(page.getByRole("slider", { name: "Timeline" }), [30, -100]);
  await expect(page.getByRole("menu")).toHaveCount(0);
  await expect(slider).toHaveValue(thumb);
  await expect(app.button("Undo")).toBeDisabled();

  expect(await swipe(slider, [100, -10])).toBe(0);
  const dragged = await app.value("drive.power_kw");
  expect(dragged).toBeGreaterThan(shipped);
  await app.until(() => window.gripbench.lastEdit() !== undefined);
  expect(await page.evaluate(() => window.gripbench.status().paused)).toBe(false);
  await page.waitForTimeout(200);
  await slider.tap({ position: { x: 20, y: 22 } });
  await expect.poll(() => app.value("drive.power_kw")).toBeLessThan(shipped);
  await app.button("Undo").tap();

  await app.button("Export").tap();
  const file = await app.download(() => page.getByRole("menuitem", { name: /^Download TOML/ }).tap());
  expect(file.text).toContain(`power_kw = ${dragged}`);

  const tire = await openFromMore(app, "Tire");
  await expect(tire).toBeInViewport({ ratio: 1 });
  const peak = tire.getByRole("slider").first();
  const grip = async () => Number(await peak.getAttribute("aria-valuenow"));
  const [handle, before] = [peak.locator("circle"), await grip()];
  expect(await swipe(handle, [0, -80])).toBeGreaterThan(40);
  expect(await grip()).toBe(before);
  await swipe(handle, [0, 60], { rest: 0.4 });
  // The whole drag arrived: a scroll would have ended it after a few pixels.
  expect(await grip()).toBeLessThan(0.9 * before);
});

test("the timeline lies against the plots, a finger reads them, and turning loses nothing", async ({
  app,
  page,
}) => {
  await app.open();
  await app.button("Cars").tap();
  await app.addCar("Rookie kart");
  expect(await faultsOf(page)).toEqual([]);
  await app.button("Sliders").tap();
  await app.run(11);
  await page.getByLabel("Find a slider").fill("mass");
  await app.button("Plots").tap();
  await app.button("Pause").tap();
  const end = await app.settle();
  const time = () => page.evaluate(() => window.gripbench.time());
  const [plot, readout] = [page.locator(".plot-body").first(), page.locator(".plot-readouts").first()];
  for (const each of await page.locator(".plot").all()) await expect(each).toBeInViewport({ ratio: 0.99 });

  // The plot spans ten seconds, between margins.
  const atEnd = await readout.innerText();
  await plot.tap();
  await expect.poll(async () => Math.abs(end - 5 - (await time()))).toBeLessThan(1);
  await expect(readout).not.toHaveText(atEnd);
  const tapped = await time();
  await swipe(plot, [0, 60], { aside: -80 });
  expect(await time()).toBe(tapped);
  await swipe(plot, [-99, 0]);
  await expect.poll(async () => Math.abs(tapped - 3 - (await time()))).toBeLessThan(0.3);

  const dragged = await time();
  for (const screen of SCREENS) {
    await page.setViewportSize(screen);
    await expect.poll(() => faultsOf(page)).toEqual([]);
    const timeline = await boxOf(page.getByRole("slider", { name: "Timeline" }));
    const plots = await boxOf(page.getByRole("region", { name: "Plots" }));
    expect(timeline.width).toBeGreaterThan(0.9 * plots.width);
    expect(Math.abs(plots.y - timeline.y - timeline.height)).toBeLessThan(4);
    await expect(plot).toBeInViewport({ ratio: 0.99 });
  }
  expect(await time()).toBe(dragged);
  await expect(page.getByLabel("Find a slider")).toHaveValue("mass");
});

test("words fit the page and the car, and a held slider explains itself", async ({ app, page }) => {
  await app.open();
  const hint = page.locator(".hud-hint p:visible");
  await expect(hint).toHaveText("Touch a pedal to take the wheel");
  await expect(app.button("Handbrake")).toBeVisible();
  await app.button("Plots").tap();
  await expect(hint).toHaveText("Open Sliders to drive it yourself");
  await page.setViewportSize(SCREENS[1]);
  await expect(hint).toHaveText("Touch a pedal to take the wheel");
  await page.setViewportSize(SCREENS[0]);
  await app.button("Sliders").tap();

  const slider = page.getByRole("slider", { name: "Grip", exact: true });
  const [thumb, { x, y }] = [await slider.inputValue(), await boxOf(slider)];
  const screen = await page.context().newCDPSession(page);
  const timestamp = Date.now() / 1000;
  const touchPoints = [{ x: x + 20, y: y + 22 }];
  await screen.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints, timestamp });
  const help = page.locator(".tuning .hint");
  await expect(help).toBeInViewport();
  await screen.send("Input.dispatchTouchEvent", {
    type: "touchEnd",
    touchPoints: [],
    timestamp: timestamp + 1,
  });
  await expect(help).not.toBeInViewport();
  await expect(slider).toHaveValue(thumb);

  await app.run(1);
  await slider.tap({ position: { x: 200, y: 22 } });
  await expect(page.locator(".laps-gap")).toContainText("edited");
  const [lap, mark] = [await boxOf(page.locator(".laps-lap")), await boxOf(page.locator(".laps-delta"))];
  expect(mark.x - lap.x - lap.width).toBeGreaterThan(3);

  // The baseline's bar lies over the foot of the sliders.
  const row = page.locator('.param[data-key="drive.power_kw"]').first();
  await row.evaluate((element) => element.scrollIntoView({ block: "nearest" }));
  const shown = await boxOf(row);
  expect(shown.y + shown.height).toBeLessThanOrEqual((await boxOf(page.locator(".baseline-bar"))).y);

  await app.button(/^Driver/).tap();
  await page.getByRole("menuitemradio", { name: "With the pedals" }).tap();
  await app.button("Cars").tap();
  await app.swapCar("Rookie kart");
  await app.button("Sliders").tap();
  await expect(app.button("Drift").last()).toHaveClass("touch-handbrake");
});

test("three trucks' hint and differences keep to their lines", async ({ app, page }) => {
  await app.open();
  await app.button("Cars").tap();
  await app.swapCar("Six-wheeler");
  await app.addCar("Tippy van");
  await app.addCar("Steady van");
  const hint = page.locator(".hud-hint p:visible");
  await expect(hint).toHaveText("The CPU drives each its own way");
  expect((await boxOf(hint)).height).toBeLessThan(30);
  await app.button("Sliders").tap();
  await expect(hint).toHaveText("Touch a pedal to drive them all");
  expect((await boxOf(hint)).height).toBeLessThan(30);

  const differences = await openFromMore(app, "Differences");
  const values = differences.getByRole("row", { name: /^Mass/ }).locator(".differences-value");
  await expect(values).toHaveCount(3);
  const tops = await values.evaluateAll((all) => all.map((each) => each.getBoundingClientRect().top));
  expect(new Set(tops).size).toBe(1);
});

test("a field stays in view above the on-screen keyboard", async ({ app, page }) => {
  await app.open();
  const field = (await app.row("drive.power_kw")).getByRole("textbox");
  await field.tap();
  // Chromium cannot emulate the keyboard, so this does to the viewport what one does.
  await page.evaluate(() => {
    Object.defineProperty(visualViewport, "height", { value: 420 });
    visualViewport?.dispatchEvent(new Event("resize"));
  });
  const { y, height } = await boxOf(field);
  expect(y + height).toBeLessThanOrEqual(420);
  await expect(field).toBeInViewport({ ratio: 0.99 });
});

test.describe("with the scene", () => {
  test.use({ webgl: "blank", firstVisit: true });

  test("nothing lies over a car, and only a sideways swipe takes the camera", async ({ app, page }) => {
    /** What is on top where a car is drawn: the middle half of each view's width, below its label. */
    const overCars = () =>
      page.evaluate(() =>
        [...document.querySelectorAll(".scene-view")].flatMap((view) => {
          const { x, y, width, height } = view.getBoundingClientRect();
          const car = new DOMRect(x + width / 4, y + 0.45 * height, width / 2, 0.5 * height);
          if (width < 80 || height < 80) return [`${view.ariaLabel} is ${width} × ${height}`];
          return [...document.querySelectorAll(".app :is(button, p, .hud > *)")]
            .filter((element) => {
              const { left, right, top, bottom } = element.getBoundingClientRect();
              const overlaps = left < car.right && right > car.left && top < car.bottom && bottom > car.top;
              return overlaps && element.checkVisibility();
            })
            .map(({ outerHTML }) => outerHTML);
        }),
      );
    await app.open();
    await app.button("Pause").tap();
    await app.button("View controls").tap();
    const view = page.locator(".scene-view").first();
    await swipe(view, [20, 90]);
    await expect(app.button("Camera: Chase")).toBeVisible();
    await swipe(view, [90, 20]);
    await expect(app.button("Camera: Orbit")).toBeVisible();

    // Two fingers that close to half their distance halve the picture's size.
    const screen = await page.context().newCDPSession(page);
    for (const [step, apart] of [200, 150, 100].entries()) {
      const touchPoints = [-1, 1].map((side, id) => ({ id, x: 195 + (side * apart) / 2, y: 220 }));
      await screen.send("Input.dispatchTouchEvent", { type: step ? "touchMove" : "touchStart", touchPoints });
    }
    // Lifted after a pause, as in `swipe`. Moving fingers start a fling, and the next tap would only stop it.
    await page.waitForTimeout(300);
    await screen.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
    await app.button("View options").tap();
    await expect(page.getByRole("slider", { name: "Zoom" })).toHaveValue("-1");
    await app.button("View options").tap();
    await app.button("Edit waypoints").tap();
    await expect.poll(async () => (await boxOf(view)).height).toBeGreaterThan(500);
    await app.button("Done").tap();
    await expect(app.button("Sliders")).toHaveAttribute("aria-pressed", "true");

    for (const count of [2, 3, 4]) {
      expect(await overCars()).toEqual([]);
      await app.button("Duplicate, to compare side by side").tap();
      await expect(page.locator(".scene-view")).toHaveCount(count);
    }
    await app.button("View controls").tap();
    for (const screen of SCREENS.slice(0, 3)) {
      await page.setViewportSize(screen);
      await expect.poll(overCars).toEqual([]);
      await expect(app.button("Go")).toBeInViewport({ ratio: 1 });
    }
  });
});
