// Without a GPU, drawing takes whole cores. Each of these leaves a page only as much of it as its test looks at.
import type { Page } from "@playwright/test";

type Target = Pick<Page, "addInitScript">;

/** The time between frames, ms. No test's result depends on it. */
const PLOT_FRAME = 120;
export const SCENE_FRAME = 250;

/** Runs in the page. */
export function slowFrames(interval: number) {
  window.requestAnimationFrame = (draw) => window.setTimeout(() => draw(performance.now()), interval);
  window.cancelAnimationFrame = (frame) => window.clearTimeout(frame);
}

export async function withoutWebGL(target: Target) {
  await target.addInitScript(slowFrames, PLOT_FRAME);
  await target.addInitScript(() => {
    const { getContext } = HTMLCanvasElement.prototype;
    Object.assign(HTMLCanvasElement.prototype, {
      getContext(this: HTMLCanvasElement, kind: string, options: unknown) {
        return kind.startsWith("webgl") ? null : getContext.call(this, kind, options);
      },
    });
  });
}

/** Everything is drawn, with one sample a pixel in place of four. */
export async function withWebGL(target: Target, interval = SCENE_FRAME) {
  await target.addInitScript(slowFrames, interval);
  await target.addInitScript(() => {
    const { getContext } = HTMLCanvasElement.prototype;
    Object.assign(HTMLCanvasElement.prototype, {
      getContext(this: HTMLCanvasElement, kind: string, options: object) {
        return getContext.call(this, kind, { ...options, antialias: false });
      },
    });
  });
}

/** The scene's code runs, its shaders compile and its controls work, but no pixel is filled. */
export async function withBlankWebGL(target: Target) {
  await withWebGL(target, PLOT_FRAME);
  await target.addInitScript(() => {
    for (const name of [
      "clear",
      "drawArrays",
      "drawArraysInstanced",
      "drawElements",
      "drawElementsInstanced",
    ])
      Reflect.set(WebGL2RenderingContext.prototype, name, () => {});
  });
}
