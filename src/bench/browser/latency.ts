import type { Page } from "@playwright/test";
import { type Measure, openFourCars, quantile, type Row } from "./pages.ts";

const MOVES = 60;
const TWO_FRAMES = 2000 / 60; // ms

/** For each move of a slider, the milliseconds until a step with the new value is back on the page. */
function timeMoves(page: Page): Promise<number[]> {
  return page
    .locator('.param[data-key="chassis.cg_height"] input[type="range"]')
    .first()
    .evaluate(async (slider: HTMLInputElement, moves) => {
      const { gripbench } = window;
      const setValue = Object.getOwnPropertyDescriptor(HTMLInputElement.prototype, "value")?.set;
      const [start, notch] = [slider.valueAsNumber, (Number(slider.max) - Number(slider.min)) / 100];
      const delays: number[] = [];
      slider.dispatchEvent(new PointerEvent("pointerdown", { bubbles: true }));
      for (let move = 0; move < moves; move++) {
        // With the Tune tab open, a search that has ended starts again.
        document.querySelector<HTMLElement>('.tune-actions[data-phase="done"] > button:last-child')?.click();
        await new Promise((resolve) => setTimeout(resolve, 50 + (move % 17)));
        const [began, earlier] = [performance.now(), gripbench.lastEdit()];
        setValue?.call(slider, start + notch * (1 + (move % 5)));
        slider.dispatchEvent(new Event("input", { bubbles: true }));
        while (gripbench.lastEdit() === earlier || gripbench.end() <= (gripbench.lastEdit() ?? 0)) {
          if (performance.now() > began + 10_000)
            throw new Error("a slider's move never reached the physics");
          await new Promise((resolve) => setTimeout(resolve, 1));
        }
        delays.push(performance.now() - began);
      }
      slider.dispatchEvent(new PointerEvent("pointerup", { bubbles: true }));
      return delays;
    }, MOVES);
}

function rowOf(what: string, delays: number[]): Row {
  const [usual, slow] = [quantile(delays, 0.5), quantile(delays, 0.95)];
  const measured = `${usual.toFixed(0)} ms; 95% within ${slow.toFixed(0)} ms`;
  return { what, measured, target: "two frames, 33 ms", met: slow <= TWO_FRAMES };
}

/** Starts a search for a lap time that is out of reach, which keeps every lab worker busy. */
async function startTuner(page: Page): Promise<void> {
  await page.locator(".tab", { hasText: "Tune" }).click();
  const tab = page.getByRole("region", { name: "Tune", exact: true });
  await tab.getByLabel("Add a target").selectOption({ label: "Lap time" });
  await tab.getByRole("textbox", { name: "Lap time target" }).fill("1");
  await page.keyboard.press("Enter");
  for (const key of ["grip", "drive.power_kw", "chassis.mass"])
    await tab.locator(`input[value="${key}"]`).check();
  await tab.getByRole("button", { name: "Tune", exact: true }).click();
  await tab.getByText("best so far").waitFor();
}

export const measureLatency: Measure = async (page, site) => {
  await openFourCars(page, site);
  const alone = rowOf("From a slider to the physics, and a step with its value back", await timeMoves(page));
  await startTuner(page);
  return [alone, rowOf("The same while the tuner runs", await timeMoves(page))];
};
