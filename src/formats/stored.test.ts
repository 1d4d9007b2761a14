// Users keep files like these, so the samples are never edited: a later release must read them as this one does.
import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { createCar, parseCar, parseTrack } from "../index.ts";
import { parseRecording } from "./drive.ts";

const sample = (name: string) => readFileSync(new URL(`./testing/format-1/${name}`, import.meta.url), "utf8");
const read = JSON.parse(sample("read.json"));
const strictly = { onWarning: ({ message }: { message: string }) => expect.unreachable(message) };

test("a car and a track of format 1 mean what they did", () => {
  expect(parseCar(sample("car.toml"), strictly)).toMatchObject(read.car);
  expect(parseTrack(sample("track.toml"), strictly)).toMatchObject(read.track);
});

test("no default or derivation of format 1 has changed", () => {
  for (const spec of read.defaults) expect(parseCar(`model = "${spec.model}"`)).toMatchObject(spec);
});

test("a stored JSON export and run still work, and a car still has each of the run's channels", () => {
  const { t, inputs, channels } = parseRecording(sample("run.csv"), strictly);
  expect([...t]).toEqual([0, 1 / 120]);
  expect(Object.keys(inputs)).toHaveLength(6);
  const columns = sample("run.csv").split(",throttle")[0].split(",");
  expect(["t", ...Object.keys(channels)]).toEqual(columns);
  expect(createCar(read.car, read.track).channels).toEqual(expect.arrayContaining(columns));
});
