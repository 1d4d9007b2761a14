// The three main jobs in Firefox and WebKit, from a first visit, with the scene drawn.
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect } from "@playwright/test";
import { By, type WebDriver } from "selenium-webdriver";
import { SCENE_FRAME, slowFrames } from "./testing/drawing.ts";
import { BARE, COLORS } from "./testing/picture.ts";
import { colorsTraced, FIRST_PLOTS, tracesIn } from "./testing/plots.ts";
import { test } from "./testing/webdriver.ts";

const TOY = 'model = "kinematic"\n\n[kinematic]\nmax_speed = 10.0 # mine\n';
const ROW = '.param[data-key="kinematic.max_speed"]';

/** Runs in the page. WebDriver reports neither errors nor downloads, so the page notes them. */
function watchPage(savesFiles: boolean) {
  const errors: string[] = [];
  addEventListener("error", ({ message }) => errors.push(message));
  addEventListener("unhandledrejection", ({ reason }) => errors.push(String(reason)));
  console.error = (...parts) => errors.push(parts.join(" "));
  Object.assign(window, { errors });
  if (savesFiles) return;
  HTMLAnchorElement.prototype.click = async function () {
    Object.assign(window, { offered: { [this.download]: await (await fetch(this.href)).text() } });
  };
}

/** Runs in the page. */
async function percentWhere(png: string, holds: (r: number, g: number, b: number) => boolean) {
  const image = await createImageBitmap(await (await fetch(`data:image/png;base64,${png}`)).blob());
  const context = new OffscreenCanvas(image.width, image.height).getContext("2d");
  context?.drawImage(image, 0, 0);
  const pixels = context?.getImageData(0, 0, image.width, image.height).data ?? [];
  let count = 0;
  for (let at = 0; at < pixels.length; at += 4)
    if (holds(pixels[at], pixels[at + 1], pixels[at + 2])) count++;
  return (400 * count) / pixels.length;
}

async function percentIn(color: keyof typeof COLORS, view: string, driver: WebDriver) {
  const png = await driver.findElement(By.css(`[aria-label="View of ${view}"]`)).takeScreenshot();
  return driver.executeScript(`return (${percentWhere})(arguments[0], ${COLORS[color]})`, png);
}

for (const engine of ["Firefox", "WebKit"] as const) {
  test.describe(() => {
    test.use({ engine });

    test(`in ${engine}, two cars are compared, and one is tuned as it drives and exported`, async ({
      driver,
      home,
      baseURL,
    }, info) => {
      // WebKit's test browser asks where to save a file, in a dialog that WebDriver cannot reach.
      const savesFiles = engine !== "WebKit";
      const inPage = (expression: string) => driver.executeScript(`return ${expression}`);
      const find = (selector: string) => driver.findElement(By.css(selector));
      const click = (text: string) => driver.findElement(By.xpath(`//*[text()="${text}"]`)).click();
      const press = (keys: string) => driver.actions().sendKeys(keys).perform();
      const speed = () => expect.poll(() => inPage('gripbench.read(0, "speed")'));
      const keepPicture = async (name: string) =>
        writeFileSync(info.outputPath(`${name}.png`), await driver.takeScreenshot(), "base64");

      await driver.manage().setTimeouts({ implicit: 45_000 });
      await driver.get(baseURL);
      await driver.executeScript(watchPage, savesFiles);
      await driver.executeScript(slowFrames, SCENE_FRAME);
      await find(".scene-canvas canvas");
      await speed().toBeGreaterThan(1);
      // A paused scene is not drawn again, which leaves the machine to the test.
      await press("p");
      await keepPicture("first-screen");

      await test.step("two cars are in all four plots, and each has its view", async () => {
        await click("Add car");
        await click("Drift coupe");
        await find('[aria-label="View of Drift coupe"]');
        await inPage("gripbench.setSpeed(4)");
        await press("p");
        const traced = async (plot: string) => colorsTraced(await driver.executeScript(tracesIn, plot));
        for (const plot of FIRST_PLOTS) await expect.poll(() => traced(plot), plot).toBe(2);
        await inPage("gripbench.setSpeed(1)");
        await press("p");
        await keepPicture("two-cars");

        // At the start, the picture is the same in every run.
        await press("r");
        await expect.poll(() => inPage("gripbench.time()")).toBe(0);
        await inPage(`document.styleSheets[0].insertRule(${JSON.stringify(BARE)})`);
        // The views differ in their cars alone, and the second one's paint is about 0.5% of its view.
        const orangeIn = (view: string) => percentIn("orange", view, driver);
        await expect
          .poll(async () => (await orangeIn("Drift coupe")) - (await orangeIn("Hot hatch")))
          .toBeGreaterThan(0.2);
        await inPage("document.styleSheets[0].deleteRule(0)");
        await find('[aria-label="Take Drift coupe off the bench"]').click();
      });

      const tuned = await test.step("a slider acts on the moving car while it is held", async () => {
        const file = info.outputPath("toy.toml");
        writeFileSync(file, TOY);
        await find('header input[type="file"]').sendKeys(file);
        const slider = await find(`${ROW} input[type="range"]`);
        await press("p");
        await driver.actions().keyDown("w").perform();
        await speed().toBeCloseTo(10, 3);

        const before = await inPage("gripbench.time()");
        const x = -Math.round(0.2 * (await slider.getRect()).width);
        await driver.actions().move({ origin: slider }).press().move({ origin: slider, x }).perform();
        const dragged = Number(await find(`${ROW} .param-value input`).getProperty("value")) / 3.6;
        expect(dragged).toBeGreaterThan(15);
        expect(await inPage("gripbench.time()")).toBeGreaterThanOrEqual(before);
        await speed().toBeCloseTo(dragged, 1);
        await driver.actions().release().keyUp("w").perform();
        await press("p");
        return dragged;
      });

      await test.step("the export differs in that value alone", async () => {
        await click("Export");
        await click("Download TOML");
        const file = join(home, "toy.toml");
        const exported = async () =>
          savesFiles
            ? existsSync(file) && readFileSync(file, "utf8")
            : inPage('window.offered?.["toy.toml"]');
        await expect.poll(exported).toBeTruthy();
        const text = await exported();
        const [value] = text.match(/[\d.]+(?= # mine)/);
        expect(Number(value)).toBeCloseTo(tuned, 1);
        expect(text).toBe(TOY.replace("10.0", value));
      });

      expect(await inPage("errors")).toEqual([]);
    });
  });
}
