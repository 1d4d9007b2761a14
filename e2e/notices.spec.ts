import { expect, test } from "./testing/workbench.ts";

test("notices cover no control, do not pile up, and go with their cause", async ({ app, page }) => {
  await app.open();
  await app.openTab("Differences");
  for (const name of ["a", "b", "c"]) {
    await app.import(`${name}.toml`, 'model = "drift"\ngrpi = 1');
    await expect(app.notices()).toContainText(`${name}.toml`);
  }
  await app.choose("Export", "Copy TOML");
  await expect(app.notices()).toContainText("the TOML");
  expect(await app.notices().locator(".notice").count()).toBeLessThanOrEqual(2);

  for (const [width, height] of [
    [1440, 900],
    [390, 844],
    [1280, 720],
  ]) {
    await page.setViewportSize({ width, height });
    await expect(
      page
        .locator(width < 900 ? ".compact" : ".tiled")
        .locator(".notice")
        .first(),
    ).toBeInViewport();
    const covered = await page.evaluate(() =>
      [...document.querySelectorAll("button, input")]
        .filter((control) => {
          const { x, y, width: across, height: down } = control.getBoundingClientRect();
          const onTop = document.elementFromPoint(x + across / 2, y + down / 2);
          return onTop?.closest(".notices") && !control.closest(".notices") && control.checkVisibility();
        })
        .map(({ outerHTML }) => outerHTML),
    );
    expect(covered).toEqual([]);
  }

  await expect(app.notices()).toContainText("c.toml");
  await app.button("Take c off the bench").click();
  await expect(app.notices()).not.toContainText("c.toml");
});
