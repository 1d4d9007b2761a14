import { gzipSync } from "node:zlib";
import type { Page } from "@playwright/test";
import { expect, test } from "./testing/workbench.ts";

/** Text that its box cuts off, and controls that lie outside the window's width. */
function clipped(page: Page) {
  return page.evaluate(() =>
    [...document.querySelectorAll<HTMLElement>(".app *")]
      .filter((element) => element.checkVisibility() && !element.closest(".visually-hidden, svg"))
      .filter((element) => {
        const hides = /hidden|clip/.test(getComputedStyle(element).overflowX);
        const hasText = [...element.childNodes].some((node) => node instanceof Text && node.data.trim());
        const isOutside =
          element.matches("header button") && element.getBoundingClientRect().right > innerWidth;
        return isOutside || (hides && hasText && element.scrollWidth > element.clientWidth);
      })
      .map(({ textContent }) => textContent),
  );
}

const overflow = (page: Page) =>
  page.evaluate(() => {
    const { scrollWidth, scrollHeight } = document.documentElement;
    return { across: scrollWidth - innerWidth, down: scrollHeight - innerHeight };
  });

/** What `controlsInView` counts in release 1, at 1280 × 720. */
const RELEASE_1_CONTROLS = 65;

const controlsInView = (page: Page) =>
  page.evaluate(() =>
    [...document.querySelectorAll("button, input, select, textarea, a[href], summary, [role=slider]")]
      .filter((control) => {
        const { x, y, width, height } = control.getBoundingClientRect();
        return control.contains(document.elementFromPoint(x + width / 2, y + height / 2));
      })
      .map((control) => control.ariaLabel ?? control.textContent),
  );

test.describe("with the scene", () => {
  test.use({ webgl: "blank", firstVisit: true });

  test("the first screen drives itself, is no busier than release 1's, and loads under 900 kB from here", async ({
    app,
    page,
    context,
    baseURL,
  }) => {
    const loaded = new Set<string>();
    context.on("request", (request) => loaded.add(request.url()));
    await app.open();
    await app.until(() => window.gripbench.read(0, "speed") > 5);
    await expect(app.carNames()).toHaveText(["Hot hatch"]);
    await expect(page.getByRole("dialog")).toHaveCount(0);
    await expect(page.locator(".plot")).toHaveCount(4);
    const firstSliders = await page.locator(".param").all();
    expect(firstSliders.length).toBeGreaterThanOrEqual(6);
    const plots = await page.locator(".plot").all();
    const scene = page.locator(".scene-view");
    for (const part of [scene, ...plots, ...firstSliders, app.button("Add car"), app.button("Export")])
      await expect(part).toBeInViewport({ ratio: 0.999 });
    expect(await overflow(page)).toEqual({ across: 0, down: 0 });
    const controls = await controlsInView(page);
    expect(controls).toContain("Export");
    expect(controls.length, controls.join(", ")).toBeLessThanOrEqual(RELEASE_1_CONTROLS);
    await page.goto("about:blank");

    const urls = [...loaded].filter((url) => url.startsWith("http"));
    expect(urls.filter((url) => !url.startsWith(baseURL ?? ""))).toEqual([]);
    expect(urls.join()).toContain("worker");
    let bytes = 0;
    for (const url of urls) bytes += gzipSync(await (await context.request.get(url)).body()).length;
    console.log(`The first screen loads ${Math.round(bytes / 1000)} kB, gzipped.`);
    expect(bytes).toBeLessThan(900_000);
  });
});

test("nothing scrolls or is clipped at either desktop size, with one car or four", async ({ app, page }) => {
  await app.open();
  for (const added of [[], ["Pocket racer", "Rookie kart", "Steady van"]]) {
    for (const name of added) await app.addCar(name);
    for (const [width, height] of [
      [1440, 900],
      [1280, 720],
    ]) {
      await page.setViewportSize({ width, height });
      await expect.poll(() => overflow(page)).toEqual({ across: 0, down: 0 });
      await expect.poll(() => clipped(page)).toEqual([]);
      for (const slider of await page.locator(".param").all())
        await expect(slider).toBeInViewport({ ratio: 1 });
    }
  }
  await page.setViewportSize({ width: 390, height: 844 });
  await expect.poll(async () => (await overflow(page)).across).toBe(0);
});

test("no tab, menu or dialog has a serious accessibility fault", async ({ app, page }) => {
  const check = async (where: string) => expect.soft(await app.accessibilityFaults(), where).toEqual([]);
  await app.open();
  await app.addCar("Tippy van");
  await app.type("tire.front.lat_b", 10);
  await page.keyboard.press("KeyP");
  for (const name of await page.locator(".tab").allTextContents()) {
    await expect(await app.openTab(name)).not.toBeEmpty();
    await check(name);
  }
  await app.button("Close the tab").click();
  for (const name of ["Add car", "Export", "Share", "Keys"]) {
    await app.button(name).click();
    await page.locator(".floating:not(.notice)").waitFor();
    await check(name);
    await page.keyboard.press("Escape");
  }
});

test("a car can be added, tuned and exported with the keyboard alone", async ({ app, page }) => {
  const tabTo = async (selector: string, key = "Tab") => {
    const target = page.locator(selector).first();
    for (let presses = 0; presses < 80; presses++) {
      if (await target.evaluate((element) => element === document.activeElement)) return;
      await page.keyboard.press(key);
    }
    throw new Error(`Tab never reaches ${selector}`);
  };
  await app.open();
  await tabTo('button:has-text("Add car")');
  await page.keyboard.press("Enter");
  await tabTo('.garage-pick:has-text("Tabletop")');
  await page.keyboard.press("Enter");
  await tabTo('.fold-title:has-text("Surface grip")');
  await page.keyboard.press("Enter");
  await tabTo('[data-key="surfaces.ice"] [type="range"]');
  await page.keyboard.press("ArrowRight");
  await page.keyboard.press("ArrowRight");
  await tabTo('button:has-text("Export")');
  await page.keyboard.press("Enter");
  await expect(page.getByRole("menuitem", { name: /^Download TOML/ })).toBeFocused();
  expect((await app.download(() => page.keyboard.press("Enter"))).text).toContain("ice = 0.12\n");
  await page.keyboard.press("?");
  await expect(page.getByRole("dialog", { name: "Keys" })).toBeVisible();
});
