import type { Page } from "@playwright/test";
import type {} from "../../app/state/playback/probe.ts";
import type { Row } from "../table.ts";
import { FOUR_CARS } from "./cars.ts";
import type { Site } from "./site.ts";

export type Measure = (page: Page, site: Site) => Promise<Row[]>;

export const quantile = (values: readonly number[], share: number): number =>
  values.toSorted((a, b) => a - b)[Math.round(share * (values.length - 1))];

export async function runUntil(page: Page, time: number, speed: number): Promise<void> {
  await page.waitForFunction(() => window.gripbench?.time() > 0, undefined, { polling: 100 });
  await page.evaluate((fast) => window.gripbench.setSpeed(fast), speed);
  await page.waitForFunction((end) => window.gripbench.time() >= end, time, { polling: 100 });
  await page.evaluate(() => window.gripbench.setSpeed(1));
}

/** The workbench with four cars lapping, and full plots. */
export async function openFourCars(page: Page, site: Site): Promise<void> {
  await page.goto(`${site.url}app/`);
  for (const name of Object.values(FOUR_CARS).slice(1)) {
    await page.getByRole("button", { name: "Add car", exact: true }).click();
    const garage = page.getByRole("dialog", { name: "Garage" });
    await garage.getByText(name, { exact: true }).first().click();
    await garage.waitFor({ state: "hidden" });
  }
  // The garage's offer of a track would otherwise fade, and resize the scene, during a measurement.
  await page.getByRole("button", { name: "Dismiss" }).click();
  await page.getByRole("button", { name: FOUR_CARS["hot-hatch"], exact: true }).click();
  await runUntil(page, 12, 8);
}

/** Lets some real seconds pass, and counts the frames and the simulated seconds in them. */
export function watch(
  page: Page,
  seconds: number,
): Promise<{ frames: number; real: number; simulated: number }> {
  return page.evaluate(async (duration) => {
    const [began, from] = [performance.now(), (await window.gripbench.settle()) ?? Number.NaN];
    let frames = 0;
    for (; performance.now() < began + 1000 * duration; frames++) await new Promise(requestAnimationFrame);
    const [ended, to] = [performance.now(), (await window.gripbench.settle()) ?? Number.NaN];
    return { frames, real: (ended - began) / 1000, simulated: to - from };
  }, seconds);
}
