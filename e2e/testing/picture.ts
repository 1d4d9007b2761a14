import type { Locator } from "@playwright/test";

export const COLORS = {
  /** The first two cars' paint. */
  blue: (r: number, g: number, b: number) => b > 110 && b > 1.8 * r && g > 1.4 * r,
  orange: (r: number, g: number, b: number) => r > 110 && g > 0.55 * r && g < 0.8 * r && b < 0.4 * r,
  red: (r: number, g: number, b: number) => r > 110 && g + b < 30,
  sky: (r: number, g: number, b: number) => r > 125 && g > r + 15 && b > 225,
  grass: (r: number, g: number, b: number) => g > 50 && g > 1.3 * r && g > 1.15 * b,
};

/** Only the canvas: the labels over it have the cars' colours too. */
export const BARE = ".scene > :not(.scene-canvas) > *, .hud > *, .scene-legend { opacity: 0 !important }";

export const pictureOf = (view: Locator) => view.screenshot({ style: BARE, scale: "css" });

/** A screenshot's red, green, blue and alpha, a byte each, as the browser decodes it. */
function pixelsOf(view: Locator, png: Buffer) {
  return view.page().evaluate(async (data) => {
    const image = await createImageBitmap(await (await fetch(`data:image/png;base64,${data}`)).blob());
    const context = new OffscreenCanvas(image.width, image.height).getContext("2d", {
      willReadFrequently: true,
    });
    context?.drawImage(image, 0, 0);
    return new Uint8Array(context?.getImageData(0, 0, image.width, image.height).data ?? []);
  }, png.toString("base64"));
}

function percentWhere(pixels: Uint8Array, holds: (at: number) => boolean) {
  let count = 0;
  for (let at = 0; at < pixels.length; at += 4) if (holds(at)) count++;
  return (400 * count) / pixels.length;
}

/** How much of a view the screen shows in a colour. */
export async function percentIn(color: keyof typeof COLORS, view: Locator) {
  const pixels = await pixelsOf(view, await pictureOf(view));
  return percentWhere(pixels, (at) => COLORS[color](pixels[at], pixels[at + 1], pixels[at + 2]));
}

/** How much of two screenshots differs enough to see. */
export async function percentChanged(view: Locator, before: Buffer, after: Buffer) {
  const [old, fresh] = [await pixelsOf(view, before), await pixelsOf(view, after)];
  return percentWhere(old, (at) => Math.abs(old[at + 1] - fresh[at + 1]) > 8);
}
