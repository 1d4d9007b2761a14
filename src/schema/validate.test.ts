import { expect, test } from "vitest";
import { resolveCar } from "./spec.ts";

test.each([
  [{ model: "raycast", "raycast.shape.size": [1, 2] }, "raycast.shape.size must have 3 values, but has 2"],
  [{ model: "arcade", "carbody.body_vertices": [[0, 1]] }, "must have 3 to 8 points, but has 1"],
])("a list of the wrong length is told how long it must be: %j", (values, message) => {
  expect(() => resolveCar(values)).toThrow(message);
});
