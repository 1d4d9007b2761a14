import { expect, test } from "./testing/workbench.ts";

const MANUAL = `model = "suspension"

[gearbox]
ratios = [3.2, 2.0, 1.4, 1.0]
manual = true
`;

test("a manual car shifts by key, shows its gear, and takes an axle as it drives", async ({ app, page }) => {
  await app.open();
  await expect(page.locator(".gauge-gear, .fold-action")).toHaveCount(0);
  await app.import("manual.toml", MANUAL);
  const chart = await app.openTab("Gearing");
  await page.keyboard.down("w");
  await app.until(() => window.gripbench.status().drivenBy === "user");
  for (const key of "gggtt") {
    await page.keyboard.press(key);
    await app.run(0.2);
  }
  await expect(chart.locator(".gearing-point text")).toHaveText("3");
  await expect(chart.locator(".gearing-number")).toHaveText(["1", "2", "3", "4"]);

  await app.button("Add an axle").click();
  await expect.poll(() => app.read("normal_force_l3")).toBeGreaterThan(0);
  await page.keyboard.up("w");
  await page.keyboard.press("Control+z");
  await expect.poll(() => app.read("normal_force_l3")).toBeNaN();
  await expect(app.button("Remove axle 3")).toHaveCount(0);
});
