import { readdirSync, readFileSync } from "node:fs";
import { parse } from "smol-toml";
import { expect, test } from "vitest";
import { changed } from "../../../formats/car/changes.ts";
import { MODELS } from "../../../schema/models/index.ts";
import { resolveCar } from "../../../schema/spec.ts";
import { valuesOf } from "../../../schema/values.ts";
import { sameAxlesAs } from "../../state/store/axleEdits.ts";
import { formatValue } from "../sliders/units.ts";
import { keyDifferences } from "./keyDifferences.ts";

function column(stated) {
  const values = { model: "suspension", ...stated };
  return { id: "", name: "", values, spec: resolveCar(values) };
}
const groupsOf = (...cars) => keyDifferences(cars.map(column));
const rowsOf = (...cars) =>
  Object.fromEntries(groupsOf(...cars).flatMap(({ rows }) => rows.map(({ key, values }) => [key, values])));
const titleOver = (groups, wanted) =>
  groups.find(({ rows }) => rows.some(({ key }) => key === wanted))?.title;
const preset = (file) => valuesOf(parse(readFileSync(`presets/${file}`, "utf8")));
const TRUCK = { "axle[1].position": -1, "axle[1].driven": true };

test("an axle that one car lacks is listed with its stated keys, and copies whole either way", () => {
  expect(rowsOf({}, TRUCK)).toEqual({
    axle: [2, 3],
    "axle[1].position": [undefined, -1],
    "axle[1].driven": [undefined, true],
  });
  for (const [own, other] of [
    [column({}), column(TRUCK)],
    [column(TRUCK), column({})],
  ])
    expect(changed(own.values, sameAxlesAs(own, other))).toEqual(other.values);
});

test("a rear size of 0 is compared as the front's", () => {
  const front = { "wheels.radius": 0.3 };
  expect(rowsOf(front, { ...front, "wheels.rear_radius": 0.3 })).toEqual({});
  expect(rowsOf(front, { ...front, "wheels.rear_radius": 0.4 })).toEqual({
    "wheels.rear_radius": [0.3, 0.4],
  });
});

test("Pocket racer against Tabletop shows each one's grip and drive, under its model's name", () => {
  const cars = [preset("pocket-racer.toml"), preset("tabletop.toml")];
  expect(rowsOf(...cars)).toMatchObject({
    "carparams.max_lateral_impulse": [900, undefined],
    "carparams.max_drive_force": [2400, undefined],
    "kinematic.lateral_grip": [undefined, 6],
    "kinematic.acceleration": [undefined, 12],
  });
  const groups = groupsOf(...cars);
  expect(groups.slice(0, 3).map(({ title }) => title)).toEqual([
    "",
    "Only in the Arcade model",
    "Only in the Kinematic model",
  ]);
  expect(titleOver(groups, "air.level")).toBeUndefined();
});

test("for every two presets, a value that one states and the other does not share is listed once, with a label of its own", () => {
  const cars = readdirSync("presets")
    .filter((file) => file.endsWith(".toml"))
    .map((file) => column(preset(file)));
  for (const [at, one] of cars.entries())
    for (const other of cars.slice(at + 1)) {
      const rows = keyDifferences([one, other]).flatMap((group) => group.rows);
      const [own, theirs] = [one, other].map(({ spec }) => valuesOf(spec));
      // Rear sizes are compared as they act, which the test above checks.
      const unlike = Object.keys({ ...one.values, ...other.values }).filter(
        (key) =>
          !/^name|\.rear_(radius|track_width)/.test(key) &&
          JSON.stringify(own[key]) !== JSON.stringify(theirs[key]),
      );
      expect(rows.map(({ key }) => key)).toEqual(expect.arrayContaining(unlike));
      expect(new Set(rows.map(({ label }) => label)).size).toBe(rows.length);
    }
});

test("for every two models with nothing stated, each one's first sliders are listed unless they agree", () => {
  const cars = MODELS.map(({ name }) => ({
    model: name,
    ...(name === "raycast" && { "raycast.engine": "godot" }),
  }));
  for (const [at, { firstSliders }] of MODELS.entries())
    for (const other of cars) {
      const [own, theirs] = [cars[at], other].map((car) => valuesOf(resolveCar(car)));
      const rows = rowsOf(cars[at], other);
      for (const key of firstSliders.filter((each) => each in own))
        expect(rows[key], `${key} against ${other.model}`).toEqual(
          own[key] === theirs[key] ? undefined : [own[key], theirs[key]],
        );
    }
});

test("of four cars, a key on which its two models agree is still missing from the others", () => {
  const grip = { "tire.front.grip": 1.3 };
  const groups = groupsOf(
    { model: "tire", ...grip },
    { ...grip, ...TRUCK },
    { model: "drift" },
    { model: "drift" },
  );
  expect(titleOver(groups, "tire.front.grip")).toBe("Only in the Tire and Suspension models");
  expect(titleOver(groups, "drift.max_speed")).toBe("Only in the Drift model, and left at the default");
  expect(titleOver(groups, "axle[1].position")).toBe("");
});

test("a value that only follows another is left out, and so is one that does nothing", () => {
  expect(Object.keys(rowsOf({}, { "chassis.mass": 900 }))).toEqual(["chassis.mass"]);
  expect(rowsOf({ model: "tire" }, { model: "drift" })).not.toHaveProperty(["gearbox.redline"]);
});

test("boost tiers read in km/h, as on the sliders, and the boost that they replace says that it is unused", () => {
  const rows = groupsOf(
    { model: "drift", "drift.boost_speed": 4 },
    {
      model: "drift",
      "drift.boost_speed": 5,
      "drift.boost_tiers": [
        [0.7, 5, 0.8],
        [1.5, 10, 1.3],
      ],
    },
  ).flatMap((group) => group.rows);
  const [boost, tiers] = ["Boost", "Boost tiers"].map((name) => rows.find(({ label }) => label === name));
  expect(tiers.values.map((value, at) => formatValue(tiers.params[at], value))).toEqual([
    "none",
    "0.7 s, 18 km/h, 0.8 s; 1.5 s, 36 km/h, 1.3 s",
  ]);
  expect(boost.inactive).toEqual([undefined, "The boost tiers take its place."]);
});
