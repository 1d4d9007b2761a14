import { describe, expect, test } from "vitest";
import { roadProfile } from "./road-profile.ts";
import { across } from "./road-section.ts";
import { PART, roadTerrain } from "./road-terrain.ts";
import { layersOf, trianglesOf } from "./testing/terrain.ts";
import { OPEN_GROUND } from "./track.ts";

const { PI, sin, cos, tan, hypot, abs, max, min } = Math;
const range = (from, to, step) =>
  Array.from({ length: Math.floor((to - from) / step) + 1 }, (_, i) => from + i * step);

/** From rows of x, y, height and bank, 10 m wide. */
const trackOf = (rows, road = {}, rest = {}) => ({
  ...OPEN_GROUND,
  surface: "grass",
  road: {
    points: rows.map(([x, y]) => [x, y, 5, 5]),
    heights: rows.map(([, , z = 0]) => z),
    banks: rows.map(([, , , bank = 0]) => bank),
    surface: "tarmac",
    walls: false,
    ...road,
  },
  ...rest,
});
const stageOf = (rows, road = {}, rest = {}) => trackOf(rows, { closed: false, ...road }, rest);
const loop = (count, at) => Array.from({ length: count }, (_, index) => at((2 * PI * index) / count));
const eight = (height, bank = 0) =>
  loop(120, (a) => [120 * sin(a), 60 * sin(2 * a), height(a), bank * sin(a)]);
const hairpin = (radius, grade) => [
  [-60, -radius, 0],
  ...range(0, 12, 1).map((i) => [
    radius * sin((i * PI) / 12),
    -radius * cos((i * PI) / 12),
    grade * (60 + (radius * i * PI) / 12),
  ]),
  [-60, radius + 10, grade * (120 + radius * PI)],
];
const surfaceOf = (track) => layersOf(roadTerrain(track));

describe("the deck", () => {
  test("keeps a constant grade and bank exactly", () => {
    const at = surfaceOf(stageOf([0, 70, 85, 200].map((x) => [x, 0, 3 + 0.12 * x, 15])));
    for (const x of range(-4, 204, 1.3)) {
      for (const y of [-4.9, 0.3, 4.9]) expect(at(x, y)[0].z).toBeCloseTo(3 + 0.12 * x + y * tan(PI / 12), 9);
    }
  });

  test("passes through sparse heights and banks with no kink and no overshoot", () => {
    const rows = [
      [0, 0, 0, 0],
      [80, 0, 4, 0],
      [160, 20, 6, -10],
      [200, 60, 6, -10],
      [220, 140, -3, 5],
    ];
    const track = stageOf(rows);
    const at = surfaceOf(track);
    for (const [x, y, z] of rows) expect(at(x, y)[0].z).toBeCloseTo(z, 9);
    expect(roadProfile(track)(80 + hypot(80, 20)).bank).toBeCloseTo(-PI / 18, 9);
    const rises = range(0, 160, 0.5).map((x) => at(x, max(0, (x - 80) / 4) + 2)[0].rise);
    expect(max(...rises.slice(1).map(([x, y], i) => hypot(x - rises[i][0], y - rises[i][1])))).toBeLessThan(
      0.02,
    );
    const level = surfaceOf(
      stageOf([
        [0, 0, 0],
        [100, 0, 0],
        [115, 0, 2],
        [200, 0, 2],
      ]),
    );
    expect([level(90, 0)[0].z, level(125, 0)[0].z]).toEqual([0, 2].map((z) => expect.closeTo(z, 9)));
  });

  test.each([24, 72, 2000])("of a banked circle of %i points is a cone", (count) => {
    const at = surfaceOf(trackOf(loop(count, (a) => [100 * cos(a), 100 * sin(a), 0, -20])));
    for (const angle of range(0, 2 * PI, 0.013)) {
      for (const radius of [96, 100, 103]) {
        const { z, rise } = at(radius * cos(angle), radius * sin(angle))[0];
        expect(abs(z - (radius - 100) * tan(PI / 9))).toBeLessThan(0.006);
        expect(abs(rise[1] * cos(angle) - rise[0] * sin(angle))).toBeLessThan(0.012);
      }
    }
  });

  test("has the curvature of a crest, and keeps a bump that a map would not show", () => {
    const { sections } = roadTerrain(stageOf(range(-50, 50, 5).map((x) => [x, 0, -(x * x) / 400])));
    for (const metres of [20, 50, 71]) {
      const next = sections.findIndex(({ distance }) => distance > metres);
      const [from, to] = [sections[next - 1], sections[next]];
      expect((to.grade - from.grade) / (to.distance - from.distance)).toBeCloseTo(-1 / 200, 4);
    }
    const bump = surfaceOf(stageOf(range(0, 100, 0.25).map((x) => [x, 0, x === 40 ? 0.3 : 0])));
    expect(bump(40, 0)[0].z).toBeCloseTo(0.3, 9);
  });

  test("with banks alone lies on the track's slope", () => {
    const track = stageOf(
      [
        [0, 0],
        [60, 60],
      ],
      { heights: undefined },
      { slope: 10 },
    );
    expect(surfaceOf(track)(30, 33)[0].z).toBeCloseTo(30 * tan(PI / 18), 9);
  });
});

const ROADS = {
  "a square": trackOf([
    [0, 0, 0],
    [90, 0, 8],
    [90, 90, 16],
    [0, 90, 8],
  ]),
  "a banked triangle": trackOf([
    [0, 0, 0, -8],
    [120, 0, 6, -8],
    [50, 90, -4, -8],
  ]),
  "a hairpin": stageOf(hairpin(6.5, 0.08)),
  switchbacks: stageOf([...hairpin(9, 0.12), [-75, 30, 20], [-60, 44, 22], [20, 40, 32]]),
  "a bridge": trackOf(eight((a) => 3 - 3 * cos(a), 12)),
  "a spiral": stageOf(range(0, 5 * PI, 0.1).map((a) => [25 * cos(a), 25 * sin(a), a, -10])),
  "a road below zero, on a slope": trackOf(
    loop(40, (a) => [80 * cos(a), 50 * sin(a), -20 + 4 * sin(a), -25]),
    {},
    { slope: 8 },
  ),
  "a long climb": stageOf(
    range(0, 6000, 50).map((s) => [s * 0.7 + 90 * sin(s / 200), s * 0.6, 900 + s / 10]),
  ),
};

describe.each(Object.entries(ROADS))("%s", (_, track) => {
  const terrain = roadTerrain(track);
  const at = layersOf(terrain, terrain.sections.at(-1).distance > 3000 ? 64 : 8);

  test("has no fold", () => {
    const folded = trianglesOf(terrain).filter(({ part, area }) => part === PART.deck && area <= 0);
    expect(folded).toEqual([]);
  });

  test("is road from edge to edge, with nothing else over it but a deck", () => {
    const { points, closed } = track.road;
    for (const [index, [x, y]] of points.slice(0, closed === false ? -1 : undefined).entries()) {
      const [toX, toY] = points[(index + 1) % points.length];
      const length = hypot(toX - x, toY - y);
      for (const along of range(0, length, 1.7)) {
        for (const side of [-4.8, -2, 0, 2, 4.8]) {
          const placeX = x + (along * (toX - x) - side * (toY - y)) / length;
          const layers = at(placeX, y + (along * (toY - y) + side * (toX - x)) / length);
          const lowest = layers.findLastIndex(({ part }) => part === PART.deck);
          const isClear = lowest >= 0 && layers.slice(0, lowest).every(({ part }) => part === PART.deck);
          const plane = terrain.planeZ + placeX * tan((track.slope * PI) / 180);
          if (!isClear || layers[lowest].z <= plane)
            expect.unreachable(JSON.stringify({ index, along, side, layers }));
        }
      }
    }
  });
});

test("from either edge, the ground falls to the plane with no step, and gently enough to drive back", () => {
  const terrain = roadTerrain(trackOf(loop(60, (a) => [150 * cos(a), 110 * sin(a), 6 + 6 * sin(a), -10])));
  const at = layersOf(terrain);
  for (const section of terrain.sections.filter((_, index) => index % 23 === 0)) {
    const heights = range(-140, 60, 0.5).map((offset) =>
      max(at(...across(section, offset))[0]?.z ?? -Infinity, terrain.planeZ),
    );
    expect(heights[0]).toBeCloseTo(terrain.planeZ, 1);
    expect(max(...heights.slice(1).map((z, i) => abs(z - heights[i]) / 0.5))).toBeLessThan(0.26);
  }
});

describe("a road that crosses itself", () => {
  const wallsNear = (track) =>
    trianglesOf(roadTerrain(track))
      .filter(({ part }) => part === PART.wall)
      .flatMap(({ a, b, c }) =>
        [0, 0.25, 0.5, 0.75].flatMap((t) => [b, c].map((to) => a.map((v, i) => v + t * (to[i] - v)))),
      )
      .filter(([x, y]) => hypot(x, y) < 12 && min(abs(x - y), abs(x + y)) / Math.SQRT2 < 4.5);

  test("on a bridge has two decks, and walls only at their own levels", () => {
    const track = trackOf(
      eight((a) => 3 - 3 * cos(a)),
      { walls: true },
    );
    expect(surfaceOf(track)(0.1, 0.2).slice(0, 2)).toMatchObject(
      [6, 0].map((z) => ({ part: PART.deck, z: expect.closeTo(z, 2) })),
    );
    const heights = wallsNear(track).map(([, , z]) => z);
    expect([
      heights.some((z) => z < 2),
      heights.some((z) => z > 7),
      heights.some((z) => z > 2 && z < 5.5),
    ]).toEqual([true, true, false]);
  });

  test("at its own level has one surface and no wall across it, though the grades differ", () => {
    const track = trackOf(
      eight((a) => 10 + 9 * sin(a)),
      { walls: true },
    );
    const at = surfaceOf(track);
    expect(wallsNear(track)).toEqual([]);
    for (const [x, y] of [
      [0, 6],
      [6, 0],
      [-6, 0],
      [0, -6],
      [1, 2],
    ]) {
      const decks = at(x, y).filter(({ part }) => part === PART.deck);
      expect(decks.length).toBeGreaterThan(1);
      expect(decks[0].z - decks.at(-1).z).toBeLessThan(0.001);
    }
  });
});

test("a stage's run-off stops short of its own road", () => {
  const at = surfaceOf(
    stageOf([
      [0, 0, 0],
      [100, 0, 0],
      [100, 80, 1],
      [50, 80, 1],
      [50, 30, 1],
    ]),
  );
  expect([at(50, 20)[0].part, at(50, 3)[0].z]).toEqual([PART.deck, expect.closeTo(0, 9)]);
});

test("with no ground there is only the road, and a flat road on the ground needs no terrain", () => {
  const flat = stageOf(
    [
      [0, 0],
      [50, 0],
    ],
    { heights: undefined, banks: undefined },
  );
  expect(roadTerrain(flat)).toBeUndefined();
  expect(new Set(roadTerrain({ ...flat, ground: false }).materialIndices)).toEqual(new Set([PART.deck]));
});
