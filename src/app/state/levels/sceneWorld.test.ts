import { expect, test } from "vitest";
import { OPEN_GROUND } from "../../../tracks/track.ts";
import { sceneWorld } from "./sceneWorld.ts";

test("the scene keeps its ground while a waypoint moves, and not when the ground changes", () => {
  const world = sceneWorld(OPEN_GROUND);
  const waypoint = [{ position: [10, 0], radius: 3, drift: false }];
  expect(sceneWorld({ ...OPEN_GROUND, waypoint })).toBe(world);
  expect(sceneWorld({ ...OPEN_GROUND, slope: 45 }).heightAt(2, 0)).toBeCloseTo(2);
});
