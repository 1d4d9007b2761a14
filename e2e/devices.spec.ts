import { readFileSync } from "node:fs";
import type { Page } from "@playwright/test";
import { expect, test } from "./testing/workbench.ts";

/** Plugs in a wheel whose pedals rest at 1, and returns what moves one of its axes. */
async function plugInWheel(page: Page) {
  await page.addInitScript(() => {
    const wheel = { id: "Wheel", mapping: "", axes: [0, 1, 1], buttons: [] };
    navigator.getGamepads = () => [wheel as unknown as Gamepad];
  });
  return (axis: number, value: number) =>
    page.evaluate((to) => void Object.assign(navigator.getGamepads()[0]?.axes ?? [], to), { [axis]: value });
}

test("a wheel is ignored until it moves, is set up once, and drives", async ({ app, page }) => {
  const move = await plugInWheel(page);
  await app.open();
  await expect(app.notices()).toBeEmpty();
  await move(0, 0.5);
  await app.button("Set up").click();
  await move(0, 0);
  await app.button("Start again").click();
  const prompt = page.getByRole("dialog").getByRole("status");
  for (const [words, axis, full, rest] of [
    ["throttle", 2, -1, 1],
    ["brake", 1, -1, 1],
    ["left", 0, -0.5, 0],
  ] as const) {
    await expect(prompt).toContainText(words);
    await page.evaluate(() => new Promise(requestAnimationFrame));
    await move(axis, full);
    await expect(prompt).not.toContainText(words);
    await move(axis, rest);
  }
  await expect(prompt).toContainText("handbrake");
  expect(await app.accessibilityFaults()).toEqual([]);
  await app.button("Skip").click();
  await app.button("Done").click();

  await app.reload();
  await move(2, -1);
  await move(0, 0.5);
  await app.until(
    () => window.gripbench.read(0, "steer") === -1 && window.gripbench.read(0, "throttle") === 1,
  );
  await page.keyboard.down("a");
  await app.until(() => window.gripbench.read(0, "steer") === 1);
  await expect(app.notices()).toBeEmpty();
});

test("a set-up of format 1 drives", async ({ app, page }) => {
  const move = await plugInWheel(page);
  await page.addInitScript(
    (pads) => localStorage.setItem("gripbench:pads", pads),
    readFileSync("e2e/samples/pads-1.json", "utf8"),
  );
  await app.open();
  await move(2, -0.05);
  await app.until(() => window.gripbench.read(0, "throttle") === 0.5);
});

test("undo and redo work on a Cyrillic layout, in the TOML editor too", async ({ app, page }) => {
  await app.open();
  const keyboard = await page.context().newCDPSession(page);
  const control = async (key: string, letter: string) => {
    const event = { key, code: `Key${letter}`, windowsVirtualKeyCode: letter.charCodeAt(0), modifiers: 2 };
    await keyboard.send("Input.dispatchKeyEvent", { type: "rawKeyDown", ...event });
    await keyboard.send("Input.dispatchKeyEvent", { type: "keyUp", ...event });
  };
  await app.type("drive.power_kw", 111);
  await control("я", "Z");
  await expect(app.carNames()).toHaveText(["Hot hatch"]);
  await control("н", "Y");
  await expect(app.carNames()).toHaveText(["Hot hatch (copy)"]);

  const editor = (await app.openTab("TOML")).getByRole("textbox");
  await editor.focus();
  await page.keyboard.insertText("# шина");
  await expect(editor).toContainText("шина");
  await control("я", "Z");
  await expect(editor).not.toContainText("шина");
  await control("н", "Y");
  await expect(editor).toContainText("шина");
});
