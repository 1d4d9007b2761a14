import { expect, test } from "vitest";
import { METRIC_NAMES } from "../sim/metrics.ts";
import { gripbench, tempFile } from "./testing/command.ts";

const car = (name: string, targets = "") =>
  tempFile(
    "car.toml",
    `name = "${name}"\nmodel = "kinematic"\n[kinematic]\nmax_speed = 20.0\n[targets]\n${targets}`,
  );

test("the table has a column a car, in screen units, with its notes below", async () => {
  const { code, stdout, stderr } = await gripbench("test", car("One"), car("Two"));
  expect([code, stderr]).toEqual([0, ""]);
  expect(stdout).toMatch(/^ +One +Two\nTop speed +top_speed +72\.0 km\/h +72\.0 km\/h\n/);
  expect(stdout).toMatch(/zero_to_100 +– \[1\] +– \[1\]\n/);
  expect(stdout).toContain("\n[1] It reaches only 72 km/h.\n");
});

test("JSON has every metric in file units, and null for what does not apply", async () => {
  const [{ name, metrics }] = JSON.parse((await gripbench("test", car("One"), "--json")).stdout);
  expect(name).toBe("One");
  expect(Object.keys(metrics)).toEqual(METRIC_NAMES);
  expect(metrics).toMatchObject({ top_speed: expect.closeTo(20, 6), ride_frequency: null, lap_time: null });
});

test("a track gives a lap time", async () => {
  const [{ metrics }] = JSON.parse(
    (await gripbench("test", car("One"), "--json", "--track", "club-loop")).stdout,
  );
  expect(metrics.lap_time).toBeGreaterThan(15);
});

test.each([
  ["top_speed = 20.4", 0, ""],
  ["top_speed = [15.0, 25.0]", 0, ""],
  ["top_speed = 20.5", 1, "top_speed is 20 m/s, but its target is 20.5 m/s"],
  ["top_speed = [21.0, 25.0]", 1, "its target is 21 to 25 m/s"],
  ["lap_time = 30.0", 1, "lap_time has no value, but its target is 30 s. It needs a track."],
])("the target %s exits %d", async (target, exit, message) => {
  const { code, stdout, stderr } = await gripbench("test", car("Fine"), car("Held", target));
  expect(code).toBe(exit);
  expect(stderr).toContain(message);
  expect(stdout).toMatch(exit === 0 ? / met/ : / MISSED/);
});

test("a bad file exits 2 before anything is printed", async () => {
  const { code, stdout, stderr } = await gripbench("test", car("Fine"), tempFile("bad.toml", "model = 3"));
  expect([code, stdout]).toEqual([2, ""]);
  expect(stderr).toMatch(/bad\.toml:1:\d+: model must be/);
});
