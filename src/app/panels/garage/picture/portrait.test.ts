import { Vector3 } from "three";
import { expect, test } from "vitest";
import { describeCar, resolveCar } from "../../../../schema/spec.ts";
import { bodySizeOf } from "../../scene/body/styles.ts";
import { portrait } from "./portrait.ts";

const [WIDTH, HEIGHT] = [160, 100];
const SIDE = new Vector3(0, -1, 0);

const pictureOf = (values, direction) => {
  const size = bodySizeOf(describeCar(resolveCar({ model: "suspension", ...values })));
  return { size, raster: portrait(size, "#ff0000", [WIDTH, HEIGHT], direction) };
};
const pixelAt = ({ pixels }, x, y) => pixels.subarray(4 * (Math.round(y) * WIDTH + Math.round(x)));

test.for([
  [{}, 2],
  [{ "axle[1].position": 1.3 }, 3],
])("from the side, a tire shows for each axle (%#)", ([values, axles]) => {
  const { size, raster } = pictureOf(values, SIDE);
  const { y } = raster.project(new Vector3(0, -size.width / 2, 0.3 * size.groundClearance));
  const row = Array.from({ length: WIDTH }, (_, x) => (pixelAt(raster, x, y)[3] > 0 ? "#" : " ")).join("");
  expect(row.trim().split(/ +/)).toHaveLength(axles);
});

test.for([{}, { "chassis.height": 4 }, { "chassis.length": 12 }])(
  "any proportions fit the picture, and fill it one way (%#)",
  (values) => {
    const { raster } = pictureOf(values, new Vector3(1, -1, 0.4));
    const covered = Array.from({ length: WIDTH * HEIGHT }, (_, at) => at).filter(
      (at) => raster.pixels[4 * at + 3],
    );
    const spans = [covered.map((at) => (at % WIDTH) / WIDTH), covered.map((at) => at / WIDTH / HEIGHT)].map(
      (shares) => [Math.min(...shares), Math.max(...shares)],
    );
    expect(spans.every(([from, to]) => from > 0.01 && to < 0.98)).toBe(true);
    expect(Math.max(...spans.map(([from, to]) => to - from))).toBeGreaterThan(0.8);
  },
);

test("from above, the roof hides all that is under it", () => {
  const { size, raster } = pictureOf({}, new Vector3(0, -0.01, 1));
  const { x, y } = raster.project(new Vector3(size.center[0] - 0.5, 0.4, size.height));
  const [red, green] = pixelAt(raster, x, y);
  expect(red).toBeGreaterThan(Math.max(2 * green, 150));
});
