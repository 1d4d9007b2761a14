import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import { FileLink } from "../src/cli/server/link.ts";
import { startServer } from "../src/cli/server/server.ts";
import { test as base, expect, Workbench } from "./testing/workbench.ts";

const car = (turnRate: number, maxSpeed = 10) =>
  `model = "kinematic"\n[kinematic]\nmax_speed = ${maxSpeed}.0 # mine\nturn_rate = ${turnRate}.0\n`;

/** `file` is a car on disk, open in the app beside a linked track. */
const test = base.extend<{ file: string }>({
  file: async ({ app }, use, info) => {
    const [file, track] = [info.outputPath("cars", "toy.toml"), info.outputPath("yard.toml")];
    mkdirSync(dirname(file), { recursive: true });
    writeFileSync(file, car(100));
    writeFileSync(track, 'name = "Yard"\n');
    const { url, server } = await startServer(
      process.env.GRIPBENCH_APP ?? "dist/app",
      new FileLink([file], track),
      0,
    );
    await app.open(url);
    await use(file);
    await app.page.close();
    server.closeAllConnections();
    server.close();
  },
});

const onDisk = (file: string) => expect.poll(() => existsSync(file) && readFileSync(file, "utf8"));

test("releasing a slider saves the file, and an edit made elsewhere reaches the moving car", async ({
  app,
  page,
  file,
}) => {
  await expect(app.carNames()).toHaveText(["toy"]);
  await expect(app.button("Track: Yard")).toBeVisible();
  await app.hold("kinematic.turn_rate", 0.8);
  const held = await app.value("kinematic.turn_rate");
  await onDisk(file).toBe(car(100));
  await page.mouse.up();
  await onDisk(file).toBe(car(held));
  await expect(app.button("2 files · saved")).toBeVisible();

  await page.keyboard.down("KeyW");
  writeFileSync(file, car(held, 25));
  await app.until(() => window.gripbench.read(0, "speed") > 24);
  writeFileSync(file, "model = ");
  await expect(page.getByRole("alert")).toContainText("toy.toml:1:");
  writeFileSync(file, car(50));
  await app.reload();
  await expect.poll(() => app.value("kinematic.turn_rate")).toBe(50);
});

test("if both change a value, the user chooses and neither is lost", async ({ app, page, file }) => {
  await app.hold("kinematic.turn_rate", 0.8);
  const held = await app.value("kinematic.turn_rate");
  writeFileSync(file, car(33));
  await page.mouse.up();
  await expect(page.getByRole("dialog")).toContainText("turn_rate = 33.0");
  expect(await app.accessibilityFaults()).toEqual([]);
  await app.reload();
  await onDisk(file).toBe(car(33));
  await app.button("Keep the workbench's").click();
  await onDisk(file).toBe(car(held));
  await app.button("Versions (1)").click();
  await app.button("Restore From the file").click();
  await onDisk(file).toBe(car(33));
});

test("a file that is deleted, or cannot be written, is reported and the car is kept", async ({
  app,
  file,
}) => {
  rmSync(dirname(file), { recursive: true });
  await expect(app.button("toy.toml · missing")).toBeVisible();
  await app.type("kinematic.turn_rate", 77);
  await app.button("Write it again").click();
  await expect(app.notices()).toContainText("toy.toml is not saved");
  mkdirSync(dirname(file));
  await app.button("Try again").click();
  await onDisk(file).toBe(car(77));
});

test("seven tabs all load, save, and follow the file", async ({ app, page, context, file }) => {
  await page.keyboard.press("KeyP");
  for (let tabs = 1; tabs < 6; tabs++) {
    const tab = await context.newPage();
    // As in a real browser, a tab in the background is hidden, and draws no frames.
    await tab.addInitScript(() => {
      Object.defineProperty(document, "hidden", { value: true });
      window.requestAnimationFrame = () => 0;
    });
    await tab.goto(page.url());
    await expect.poll(() => tab.getByText("2 files · saved").count()).toBe(1);
  }
  const last = new Workbench(await context.newPage());
  await last.open(page.url());
  await last.page.keyboard.press("KeyP");
  await last.type("kinematic.turn_rate", 77);
  await onDisk(file).toBe(car(77));
  await expect.poll(() => app.value("kinematic.turn_rate")).toBe(77);
  // The first tab started the stream that they share.
  await page.close();
  writeFileSync(file, car(55));
  await expect.poll(() => last.value("kinematic.turn_rate")).toBe(55);
  await Promise.all(context.pages().map((tab) => tab.close()));
});

test("Ctrl+Z leaves an editor's line, and a text with an error stays under Versions", async ({
  app,
  page,
  file,
}) => {
  await app.drag("kinematic.turn_rate", 0.8);
  const held = await app.value("kinematic.turn_rate");
  await onDisk(file).toBe(car(held));
  writeFileSync(file, `${car(held)}# a thought\n`);
  await expect(await app.openTab("TOML")).toContainText("a thought");
  await page.keyboard.press("Control+KeyZ");
  const good = `${car(100)}# a thought\n`;
  await onDisk(file).toBe(good);

  const broken = `${good}lore = "old"\nsound = v8\n`;
  writeFileSync(file, broken);
  await expect(app.button("toy.toml · has an error")).toBeVisible();
  await app.button("Go back to the last good text").click();
  await onDisk(file).toBe(good);
  await app.reload();
  await app.button("Versions (3)").click();
  expect(await app.accessibilityFaults()).toEqual([]);
  expect((await app.download(() => app.button("Download Text with an error").click())).text).toBe(broken);
});

base(
  "a slider's save on a nearly full disk is reported, and leaves the file whole",
  async ({ app }, info) => {
    base.skip(process.platform === "win32", "It needs ulimit.");
    const [file, text] = [info.outputPath("toy.toml"), car(100) + "# a line of the user's own\n".repeat(100)];
    writeFileSync(file, text);
    const script = 'trap "" XFSZ; ulimit -f 1; exec "$0" dist/lib/cli/main.js "$1" --port 0 --no-open';
    const command = spawn("sh", ["-c", script, process.execPath, file]);
    try {
      await app.open(String((await once(command.stdout, "data"))[0]).trim());
      await app.type("kinematic.turn_rate", 77);
      await expect(app.button("toy.toml · not saved")).toBeVisible();
      await expect(app.notices()).toContainText("cannot write the file");
      await Promise.all([app.page.waitForResponse(/link\/files/), app.button("Try again").click()]);
      await expect(app.button("toy.toml · not saved")).toBeVisible();
      expect([readFileSync(file, "utf8"), command.exitCode, command.signalCode]).toEqual([text, null, null]);
    } finally {
      await app.page.close();
      command.kill();
    }
  },
);
