import { readFileSync } from "node:fs";
import fc from "fast-check";
import { Mesh, Raycaster, Vector3 } from "three";
import { expect, test } from "vitest";
import { parseCar } from "../../../../formats/car/read.ts";
import { describeCar, resolveCar } from "../../../../schema/spec.ts";
import { boxOf } from "../testing/shapes.ts";
import { bodyGeometry } from "./bodyGeometry.ts";
import { styleOf } from "./styles.ts";

const preset = (name) => describeCar(parseCar(readFileSync(`presets/${name}.toml`, "utf8")));

const hits = (geometry, from, direction) =>
  new Raycaster(new Vector3(...from), new Vector3(...direction)).intersectObject(new Mesh(geometry)).length >
  0;

test.each([
  ["rookie-kart", "kart"],
  ["boost-kart", "kart"],
  ["hot-hatch", "hatch"],
  ["rally-car", "rally"],
  ["drift-coupe", "coupe"],
  ["sports-car", "sports"],
  ["stunt-car", "buggy"],
  ["six-wheeler", "flatbed"],
  ["tippy-van", "van"],
  ["steady-van", "van"],
  ["jelly-truck", "truck"],
])("%s looks like a %s, and fills its chassis's box", (name, style) => {
  const car = preset(name);
  const box = boxOf(bodyGeometry(car, "red"));
  expect(styleOf(car)).toBe(style);
  expect((box.max.x - box.min.x) / car.length).toBeCloseTo(1, 1);
  expect((box.max.x + box.min.x) / 2).toBeCloseTo(car.center[0], 1);
  expect(box.max.z / car.height).toBeCloseTo(1, 1);
});

test("a body's faces look outward from every side", () => {
  const body = bodyGeometry(preset("hot-hatch"), "red");
  for (const direction of [
    [1, 0, 0],
    [0, 1, 0],
    [0, 0, 1],
  ].flatMap((axis) => [axis, axis.map((n) => -n)])) {
    const middle = [-0.3, 0.01, 0.6];
    expect(
      hits(
        body,
        middle.map((at, i) => at - 9 * direction[i]),
        direction,
      ),
    ).toBe(true);
    expect(hits(body, middle, direction)).toBe(false);
  }
});

test("an arcade car seen from above is its polygon, even a lopsided one", () => {
  // As [right, forward]: a right triangle with its long side on the left.
  const vertices = [
    [-1, 0],
    [1, 0],
    [-1, 4],
  ];
  const car = describeCar(resolveCar({ model: "arcade", "carbody.body_vertices": vertices }));
  const body = bodyGeometry(car, "red");
  const covers = (right, forward) => hits(body, [forward, -right, 9], [0, 0, -1]);
  expect([covers(-0.9, 3.4), covers(0.7, 0.3), covers(-0.1, 2)]).toEqual([true, true, true]);
  expect([covers(0.1, 2), covers(0.7, 3.4), covers(-1.1, 2)]).toEqual([false, false, false]);
});

test("any proportions give a finite body of about the car's size", () => {
  const metres = (max) => fc.double({ min: 0.05, max, noNaN: true });
  fc.assert(
    fc.property(metres(20), metres(4), metres(5), metres(1), (length, width, height, wheelRadius) => {
      const size = { ...preset("hot-hatch"), length, width, height, wheelRadius };
      const box = boxOf(bodyGeometry(size, "red"));
      expect(box.getSize(new Vector3()).length()).toBeLessThan(2 * Math.hypot(length, width, height) + 5);
    }),
    { seed: 1, numRuns: 60 },
  );
});
