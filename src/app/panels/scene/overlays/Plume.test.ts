import { expect, test } from "vitest";
import { carOf } from "../../../../core/testing/rig.ts";
import { worldOf } from "../../../../tracks/world.ts";
import { Drive } from "../testing/rows.ts";
import { Plume } from "./Plume.ts";

const driveOn = (track, values = {}) =>
  new Drive(carOf({ model: "tire", ...values }, { start: { speed: 20 }, ...track }));

function plumeOf({ car }) {
  const world = worldOf(car.track);
  return new Plume(world, world.surfaces);
}

function puffsOf(drive, time = drive.car.time, plume = plumeOf(drive)) {
  plume.show(drive, drive.car.description, time);
  return plume.puffs
    .filter(({ opacity }) => opacity > 0)
    .map(({ center, origin, radius, opacity, spray }) => ({
      ...center,
      from: origin.x,
      radius,
      opacity,
      color: spray.color,
    }));
}

test("tarmac smokes only under a sliding tire, and behind it", () => {
  const drive = driveOn({}).go(1, {});
  expect(puffsOf(drive)).toEqual([]);
  const smoke = puffsOf(drive.go(0.6, { handbrake: 1 }));
  expect(smoke.length).toBeGreaterThan(10);
  expect(smoke.every(({ x, z }) => x > 15 && x < drive.car.read("x") && z > 0)).toBe(true);
});

test("a rolling car raises brown dust from a patch of dirt, and only from there", () => {
  const polygon = [
    [5, -9],
    [12, -9],
    [12, 9],
    [5, 9],
  ];
  const dust = puffsOf(driveOn({ patch: [{ surface: "dirt", polygon }] }).go(1, {}));
  expect(dust.length).toBeGreaterThan(10);
  expect(dust.every(({ from, color }) => from >= 5 && from <= 12 && color.r > 1.5 * color.b)).toBe(true);
});

test("a car at rest raises none, and nor does one in the air", () => {
  expect(puffsOf(driveOn({ surface: "dirt", start: {} }).go(1, {}))).toEqual([]);
  const falling = driveOn({ surface: "dirt", start: { speed: 20, drop: 6 } }, { model: "suspension" });
  expect(puffsOf(falling.go(0.8, {}))).toEqual([]);
  expect(puffsOf(falling.go(1, {})).length).toBeGreaterThan(10);
});

test("a moment looks the same live, paused and scrubbed back to", () => {
  const drive = driveOn({ surface: "snow" }).go(1.5, { steer: 0.3 });
  const [plume, time] = [plumeOf(drive), drive.car.time];
  const live = puffsOf(drive, time, plume);
  expect(live.length).toBeGreaterThan(50);
  expect(puffsOf(drive, time, plume)).toEqual(live);
  expect(puffsOf(drive.go(0.7, { brake: 1 }), drive.car.time, plume)).not.toEqual(live);
  expect(puffsOf(drive, time, plume)).toEqual(live);
});

test("smoke from a stretch that was driven again differently is gone", () => {
  const drive = driveOn({}).go(1, { handbrake: 1 });
  const plume = plumeOf(drive);
  expect(puffsOf(drive, 0.9, plume)).not.toEqual([]);
  drive.rows.splice(0, drive.length, ...driveOn({}).go(1, {}).rows);
  drive.epoch++;
  expect(puffsOf(drive, 0.9, plume)).toEqual([]);
});
