import { circling, raceChrono, trackAddict } from "../src/formats/log/testing/exports.ts";
import { expect, test } from "./testing/workbench.ts";

test("a logger's file shows its columns, takes corrections, and is laid over the car's lap", async ({
  app,
}) => {
  // Recharts measures a label by writing it into a span, which lays the whole page out again.
  await app.page.addInitScript(() => {
    const labels = new Set();
    Object.assign(window, { labels });
    new MutationObserver((changes) => {
      for (const { target, addedNodes } of changes)
        if (target.id === "recharts_measurement_span") labels.add(addedNodes[0]?.textContent);
    }).observe(document, { childList: true, subtree: true });
  });
  await app.open();
  await app.page.keyboard.press("p");
  await app.drop("session.csv", raceChrono(circling(50)));
  const columns = app.page.getByRole("dialog", { name: "Columns of session.csv" });
  await expect(columns).toContainText("steer is neutral");
  await columns.getByLabel("Meaning of speed, column 8").selectOption("speed");
  await expect(columns.getByLabel("Meaning of speed, column 6")).toHaveValue("");
  await columns.getByLabel("Unit of speed, column 8").selectOption("mph");
  await expect(columns).toContainText("0.45 times that of the GPS");
  await app.open();
  await app.page.keyboard.press("p");
  await app.drop("session.csv", raceChrono(circling(50)));
  await expect(columns).toContainText("You have corrected speed.");
  await expect(columns.getByLabel("Unit of speed, column 8")).toHaveValue("mph");
  await columns.getByLabel("Meaning of timestamp, column 1").selectOption("");
  await expect(columns.getByRole("alert")).toContainText("no column is known to be the time");
  expect(await app.accessibilityFaults()).toEqual([]);
  await app.button("Undo corrections").click();
  await expect(columns.getByLabel("Meaning of speed, column 6")).toHaveValue("speed");

  await app.drop("phone.csv", trackAddict(circling(50)));
  await expect(app.page.getByRole("dialog", { name: "Columns of phone.csv" })).toContainText(
    "cannot be replayed",
  );
  await app.button("Done").click();
  const tab = app.page.getByRole("region", { name: "Tune", exact: true });
  await expect(
    tab.getByRole("figure", { name: "Speed by distance" }).locator("path.recharts-line-curve"),
  ).toHaveCount(2);
  const measured = await app.page.evaluate("labels.size");
  expect(measured).toBeGreaterThan(0);
  expect(measured, "labels measured, of ticks and not of every point").toBeLessThan(80);
  await expect(tab.getByRole("region", { name: "Laps" })).toContainText(/Logged lap \d(19\.9|20\.0)\d s/);
  expect(await app.accessibilityFaults()).toEqual([]);
  await app.button("Open its road").click();
  await expect(app.button(/phone$/)).toBeVisible();
});
