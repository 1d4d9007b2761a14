import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { test as base, expect, type Locator, type Page } from "@playwright/test";
import type {} from "../../src/app/state/playback/probe.ts";
import type { Column } from "../../src/worker/live/row.ts";
import { withBlankWebGL, withoutWebGL, withWebGL } from "./drawing.ts";

/** The workbench as a user works it. Every wait is on simulated time or on state. */
export class Workbench {
  readonly page: Page;
  /** Console errors and uncaught exceptions. A test that causes one on purpose empties this. */
  readonly errors: string[] = [];

  constructor(page: Page) {
    this.page = page;
    page.on("pageerror", (error) => this.errors.push(String(error)));
    page.on("console", (message) => message.type() === "error" && this.errors.push(message.text()));
  }

  async open(url = "./") {
    await this.page.goto(url);
    await this.ready();
  }

  async reload() {
    await this.page.reload();
    await this.ready();
  }

  /** Whether the page would close without asking. It asks while a track or a model is being written. */
  mayClose() {
    return this.page.evaluate(() => dispatchEvent(new Event("beforeunload", { cancelable: true })));
  }

  async stored() {
    await expect.poll(() => this.mayClose(), { intervals: [50] }).toBe(true);
  }

  async ready() {
    await this.page.getByLabel("Car name").waitFor();
    await this.until(() => Number.isFinite(window.gripbench.read(0, "speed")));
  }

  /** Waits for something to hold in the page. */
  async until<Argument>(holds: (argument: Argument) => unknown, argument?: Argument) {
    await this.page.waitForFunction(holds as () => unknown, argument, { polling: 50 });
  }

  /** Lets some simulated seconds pass, at eight times real time. */
  async run(seconds: number) {
    const start = await this.page.evaluate(() => {
      window.gripbench.setSpeed(8);
      return window.gripbench.time();
    });
    await this.until((end) => window.gripbench.time() >= end, start + seconds);
    await this.page.evaluate(() => window.gripbench.setSpeed(1));
  }

  /** With the clock stopped, waits for the screen to show the last step, and gives its time. */
  async settle() {
    const end = await this.page.evaluate(() => window.gripbench.settle());
    await this.until((time) => window.gripbench.time() === time, end);
    return end ?? Number.NaN;
  }

  liveWorker() {
    const worker = this.page.workers().find((each) => each.url().includes("live.worker"));
    if (!worker) throw new Error("the live worker is not running");
    return worker;
  }

  read(channel: Column, car = 0) {
    return this.page.evaluate(([place, name]) => window.gripbench.read(place, name), [car, channel] as const);
  }

  button(name: string | RegExp) {
    return this.page.getByRole("button", { name, exact: true });
  }

  /** Picks an entry, by the start of its text, from the menu that a button opens. */
  async choose(button: string | RegExp, entry: string) {
    await this.button(button).click();
    await this.page.locator('[role^="menuitem"]', { hasText: new RegExp(`^${entry}`) }).click();
  }

  chooseTrack(name: string) {
    return this.choose(/^Track: /, name);
  }

  private async pickCar(button: string, name: string) {
    await this.button(button).click();
    const garage = this.page.getByRole("dialog", { name: "Garage" });
    await garage.getByText(name, { exact: true }).first().click();
    await garage.waitFor({ state: "hidden" });
    // The offer of a track would take room from the scene, and give it back when it fades.
    const offer = this.notices().locator(".notice", { has: this.button("Drive there") });
    if (await offer.isVisible()) await offer.getByRole("button", { name: "Dismiss" }).dispatchEvent("click");
  }

  /** The new car becomes the edited one. */
  addCar(name: string) {
    return this.pickCar("Add car", name);
  }

  /** Swaps the edited car for another. */
  swapCar(name: string) {
    return this.pickCar("Swap for another car", name);
  }

  /** A car may have the name of another button, as "Baseline" does. */
  selectCar(name: string) {
    return this.page
      .getByRole("list", { name: "Cars on the bench" })
      .getByRole("button", { name, exact: true })
      .click();
  }

  carNames() {
    return this.page.locator(".chip-name");
  }

  async openTab(name: string): Promise<Locator> {
    const content = this.page.getByRole("region", { name, exact: true });
    if (!(await content.isVisible())) await this.page.locator(".tab", { hasText: name }).click();
    return content;
  }

  /** The row of a key or a feel slider, searched for if it is folded away. */
  async row(key: string) {
    const row = this.page.locator(`.param[data-key="${key}"]:visible`).first();
    if (!(await row.isVisible())) {
      await this.page.getByLabel("Find a slider").fill(key);
      await this.page.keyboard.press("Enter");
    }
    await row.scrollIntoViewIfNeeded();
    return row;
  }

  /** As shown, so speeds are in km/h. */
  async value(key: string) {
    return Number(await (await this.row(key)).getByRole("textbox").inputValue());
  }

  async type(key: string, value: number | string) {
    const field = (await this.row(key)).getByRole("textbox");
    await field.fill(String(value));
    await field.press("Enter");
  }

  /** Drags a slider to a share of its length, and keeps the button down. */
  async hold(key: string, share: number) {
    const box = await (await this.row(key)).getByRole("slider").boundingBox();
    if (!box) throw new Error(`${key} has no slider in view`);
    const y = box.y + box.height / 2;
    await this.page.mouse.move(box.x + box.width / 2, y);
    await this.page.mouse.down();
    await this.page.mouse.move(box.x + box.width * share, y, { steps: 3 });
  }

  async drag(key: string, share: number) {
    await this.hold(key, share);
    await this.page.mouse.up();
  }

  import(name: string, content: string | Buffer) {
    const file = { name, mimeType: "application/octet-stream", buffer: Buffer.from(content) };
    return this.page.locator('header input[type="file"]').setInputFiles(file);
  }

  async drop(name: string, text: string) {
    const dataTransfer = await this.page.evaluateHandle(
      ([file, content]) => {
        const transfer = new DataTransfer();
        transfer.items.add(new File([content], file));
        return transfer;
      },
      [name, text],
    );
    await this.page.dispatchEvent("main", "drop", { dataTransfer });
  }

  /** The file that an action downloads. */
  async download(action: () => Promise<unknown>) {
    const [file] = await Promise.all([this.page.waitForEvent("download"), action()]);
    const bytes = readFileSync(await file.path());
    return { name: file.suggestedFilename(), bytes, text: bytes.toString() };
  }

  export(entry = "Download TOML") {
    return this.download(() => this.choose("Export", entry));
  }

  async shareLink(note = "") {
    await this.button("Share").click();
    await this.page.getByRole("textbox", { name: "Note" }).fill(note);
    const field = this.page.getByRole("textbox", { name: "Link" });
    await expect(field).toHaveValue(/#/);
    const link = await field.inputValue();
    await this.button("Close").click();
    return link;
  }

  notices() {
    return this.page.getByRole("region", { name: "Messages" });
  }

  /** Serious and critical axe findings on the page as it is now. */
  async accessibilityFaults(): Promise<string[]> {
    const path = createRequire(import.meta.url).resolve("axe-core/axe.min.js");
    if (await this.page.evaluate("!window.axe")) await this.page.addScriptTag({ path });
    // Every rule runs. Describing each element that passes would take longer than checking it.
    const violations = await this.page.evaluate<import("axe-core").Result[]>(
      'axe.run({ resultTypes: ["violations"] }).then(({ violations }) => violations)',
    );
    return violations
      .filter(({ impact }) => impact === "serious" || impact === "critical")
      .flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`));
  }
}

/** Stores a bench on a preset track, as an earlier visit would have. */
function lastOnTrack(target: Pick<Page, "addInitScript">, preset: string) {
  const settings = { driver: "racing", cpuDrifts: true, comparison: "inputs" };
  return target.addInitScript(
    (bench) => {
      if (location.protocol === "http:") localStorage["gripbench:bench"] ??= bench;
    },
    JSON.stringify({ format: 1, cars: [], track: { preset }, settings }),
  );
}

/**
 * `app` is not yet open, and the test fails on any console error. It opens on the Playground, which leaves room to
 * drive anywhere. `test.use({ firstVisit: true })` opens it as a newcomer sees it, and `webgl: true` draws the scene.
 * `webgl: "blank"` is far quicker, for a test that needs the scene's controls but not its picture.
 */
export const test = base.extend<{ app: Workbench; webgl: boolean | "blank"; firstVisit: boolean }>({
  webgl: [false, { option: true }],
  firstVisit: [false, { option: true }],
  app: async ({ page, context, webgl, firstVisit }, use) => {
    if (!firstVisit) await lastOnTrack(context, "playground");
    if (webgl === "blank") await withBlankWebGL(context);
    else await (webgl ? withWebGL(context) : withoutWebGL(context));
    const app = new Workbench(page);
    await use(app);
    expect(app.errors).toEqual([]);
  },
});

export { expect, withoutWebGL };
