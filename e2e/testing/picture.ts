import type { Locator } from "@playwright/test";

const COLORS = {
  /** The first two cars' paint. */
  blue: (r: number, g: number, b: number) => b > 110 && b > 1.8 * r && g > 1.4 * r,
  orange: (r: number, g: number, b: number) => r > 110 && g > 0.55 * r && g < 0.8 * r && b < 0.4 * r,
  red: (r: number, g: number, b: number) => r > 110 && g + b < 30,
  grass: (r: number, g: number, b: number) => g > 50 && g > 1.3 * r && g > 1.15 * b,
};

/** Only the canvas: the labels over it have the cars' colours too. */
const BARE = ".scene > :not(.scene-canvas) > *, .scene-legend { opacity: 0 !important }";

export const pictureOf = (view: Locator) => view.screenshot({ style: BARE });

/** The percentage of a view that the screen shows in each colour. */
export async function colorsIn(view: Locator) {
  const png = (await pictureOf(view)).toString("base64");
  const pixels = await view.page().evaluate(async (data) => {
    const bytes = Uint8Array.from(atob(data), (letter) => letter.charCodeAt(0));
    const context = new OffscreenCanvas(120, 90).getContext("2d", { willReadFrequently: true });
    context?.drawImage(await createImageBitmap(new Blob([bytes])), 0, 0, 120, 90);
    return [...(context?.getImageData(0, 0, 120, 90).data ?? [])];
  }, png);
  const share = (matches: (typeof COLORS)["red"]) =>
    (400 * pixels.filter((r, i) => i % 4 === 0 && matches(r, pixels[i + 1], pixels[i + 2])).length) /
    pixels.length;
  return {
    blue: share(COLORS.blue),
    orange: share(COLORS.orange),
    red: share(COLORS.red),
    grass: share(COLORS.grass),
  };
}
