import { copyFileSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { startNode } from "./testing/process.ts";
import { expect, test, withoutWebGL } from "./testing/workbench.ts";

test.use({ webgl: true });

test("the example game drives, and picks up an edit from the workbench as it runs", async ({
  app,
  context,
}) => {
  const folder = mkdtempSync(join(tmpdir(), "gripbench-example-"));
  const car = join(folder, "van.toml");
  copyFileSync("presets/steady-van.toml", car);
  const example = startNode(["scripts/example.js", car, "--no-open"]);
  try {
    const [workbenchUrl, gameUrl] = [await example.nextUrl(), await example.nextUrl()];
    await withoutWebGL(app.page);
    await app.open(workbenchUrl);

    const game = await context.newPage();
    game.on("pageerror", (error) => app.errors.push(String(error)));
    await game.setViewportSize({ width: 480, height: 320 });
    await game.goto(gameUrl);
    await expect(game.locator("#car")).toContainText("Steady van");
    const speed = async () => Number.parseInt(await game.locator("#speed").innerText(), 10);
    await game.keyboard.down("KeyW");
    await expect.poll(speed).toBeGreaterThan(20);
    await game.evaluate(() => document.body.classList.add("never-reloaded"));

    await app.type("chassis.mass", 2345);
    await expect(game.locator("#car")).toHaveText("Steady van, 2345 kg");
    await app.type("drive.max_force", 0);
    await app.type("chassis.mass", 2000);
    await expect(game.locator("#car")).toHaveText("Steady van, 2000 kg");
    await game.keyboard.press("KeyR");
    await expect.poll(speed).toBe(0);
    await expect(game.locator("body")).toHaveClass("never-reloaded");
    await Promise.all([game.close(), app.page.close()]);
  } finally {
    example.stop();
    rmSync(folder, { recursive: true });
  }
});
