import { readdirSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { Vector3 } from "../../../../core/math/vector.ts";
import { parseTrack } from "../../../../formats/track/read.ts";
import { roadTerrain } from "../../../../tracks/road-terrain.ts";
import { flatGrid, levelOf } from "../../../../tracks/testing/meshes.ts";
import { OPEN_GROUND } from "../../../../tracks/track.ts";
import { worldOf } from "../../../../tracks/world.ts";
import { shapeOf } from "../ground/roadMeshes.ts";
import { SUN } from "../ground/sun.ts";
import { cornersOf } from "../testing/shapes.ts";
import { placeScenery } from "./placeScenery.ts";
import { sceneryMeshes } from "./sceneryMeshes.ts";

function sceneryOf(track) {
  const world = worldOf(track);
  const road = track.road && shapeOf(track.road, Math.tan((track.slope * Math.PI) / 180), roadTerrain(track));
  const placed = placeScenery(track, world, road);
  return { ...placed, world, meshes: (some = placed) => sceneryMeshes(some, road, world) };
}

/** A road on grass, whose centre line is at `place` for each angle of a turn. */
function roadOf(place, { count = 120, width = 10, ...rest } = {}) {
  const points = Array.from({ length: count }, (_, i) => [
    ...place((2 * Math.PI * i) / count),
    width / 2,
    width / 2,
  ]);
  return { ...OPEN_GROUND, surface: "grass", road: { points, surface: "tarmac", walls: false, ...rest } };
}
const ring =
  (radius, x = 0) =>
  (angle) => [x + radius * Math.cos(angle), radius * Math.sin(angle)];
const eight = (size) => (angle) => [size * Math.cos(angle), (size / 2) * Math.sin(2 * angle)];

const PRESETS = Object.fromEntries(
  readdirSync("presets/tracks").map((file) => [
    file,
    parseTrack(readFileSync(`presets/tracks/${file}`, "utf8")),
  ]),
);
const ROADS = {
  ...Object.fromEntries(Object.entries(PRESETS).filter(([, { road }]) => road)),
  "a road that crosses itself": roadOf(eight(90)),
  "a 1:10 road": roadOf(eight(12), { width: 1.6 }),
  "a triangle on a slope": { ...roadOf(ring(60), { count: 3 }), slope: 8 },
  "a stage that spirals in on itself": roadOf((angle) => ring(70 - 5 * angle)(2.5 * angle), {
    closed: false,
  }),
};
const TREES = ["pine", "broadleaf", "bush"];
const treesOf = ({ props }) => props.filter(({ kind }) => TREES.includes(kind));

test.each(Object.keys(ROADS))(
  "beside %s, all stands on the ground, and nothing reaches over the road",
  (name) => {
    const { props, gantries, world, meshes } = sceneryOf(ROADS[name]);
    expect(treesOf({ props }).length).toBeGreaterThan(20);
    const feet = [...props.map(({ foot }) => foot), ...gantries.flatMap(({ feet }) => feet)];
    expect(feet.filter(([x, y, z]) => !(Math.abs(world.heightAt(x, y, z + 5) - z) < 1e-6))).toEqual([]);
    // The physics' own idea of where the road is.
    const point = new Vector3();
    const isRoad = ({ x, y }) => world.surfaceAt(Object.assign(point, { x, y })) !== world.surface;
    expect(feet.filter(([x, y]) => isRoad({ x, y }))).toEqual([]);
    expect(meshes({ props, gantries: [] }).props.flatMap(cornersOf).filter(isRoad)).toEqual([]);
  },
);

test("a track has the same scenery each time, and wherever it lies", () => {
  const [near, again, far] = [0, 0, 1e5].map((x) => sceneryOf(roadOf(ring(50, x))).props);
  expect(again).toEqual(near);
  expect(far.map(({ kind }) => kind)).toEqual(near.map(({ kind }) => kind));
  expect(Math.max(...far.map(({ foot }, at) => Math.abs(foot[0] - 1e5 - near[at].foot[0])))).toBeLessThan(
    1e-6,
  );
});

test("trees leave 8 m to run wide in, and markers leave gaps that a car fits through", () => {
  const { props } = sceneryOf(roadOf(ring(50)));
  for (const { foot } of treesOf({ props }))
    expect(Math.abs(Math.hypot(foot[0], foot[1]) - 50)).toBeGreaterThan(5 + 8);
  const markers = props.filter(({ kind }) => ![...TREES, "tuft"].includes(kind)).map(({ foot }) => foot);
  const gaps = markers.flatMap((a, at) =>
    markers.slice(0, at).map((b) => Math.hypot(a[0] - b[0], a[1] - b[1])),
  );
  expect(markers.length).toBeGreaterThan(40);
  expect(Math.min(...gaps)).toBeGreaterThan(6);
});

test.each([1, -1])("chevrons stand round the outside of a corner, and point into it (%i)", (turn) => {
  const chevrons = sceneryOf(roadOf((angle) => ring(50)(turn * angle))).props.filter(
    ({ kind }) => kind === "chevron",
  );
  expect(chevrons.length).toBeGreaterThan(20);
  for (const { foot, variant } of chevrons) {
    expect(Math.hypot(foot[0], foot[1])).toBeGreaterThan(55);
    expect(variant).toBe(turn);
  }
});

test("boards count down to a corner at the end of a straight", () => {
  const points = [
    [0, 0],
    [300, 0],
    [300, 300],
  ].map((point) => [...point, 5, 5]);
  const { props, gantries } = sceneryOf(roadOf(ring(1), { points, closed: false }));
  const boards = props.filter(({ kind }) => kind === "countdown").sort((a, b) => a.foot[0] - b.foot[0]);
  expect(boards.map(({ variant }) => variant)).toEqual([3, 2, 1]);
  expect(boards.every(({ foot: [x, y] }) => x > 200 && x < 300 && y < -5)).toBe(true);
  // A stage has a gantry at each end.
  expect(gantries.map(({ feet }) => feet.map(([x, y]) => [x, y].map(Math.round)))).toEqual([
    [
      [0, 7],
      [0, -7],
    ],
    [
      [293, 300],
      [307, 300],
    ],
  ]);
});

test("a toy's road has toy trees", () => {
  const tallest = (track) =>
    Math.max(
      ...sceneryOf(track)
        .meshes()
        .props.map((tile) => cornersOf(tile).reduce((z, at) => Math.max(z, at.z), 0)),
    );
  expect(tallest(roadOf(ring(3), { width: 0.9 })) / tallest(roadOf(ring(30), { width: 9 }))).toBeCloseTo(
    0.1,
    2,
  );
});

test("patches, obstacles and a course of waypoints off the road are kept clear", () => {
  const bare = roadOf(ring(90));
  const track = {
    ...bare,
    patch: [
      {
        surface: "ice",
        polygon: [
          [-60, 20],
          [60, 20],
          [60, 60],
          [-60, 60],
        ],
      },
    ],
    box: [{ center: [0, -45, 0], size: [120, 30, 1], rotation: [0, 0, 0] }],
    waypoint: [-150, 150].map((x) => ({ position: [x, 0], radius: 10, drift: false })),
  };
  const inTheWay = ({ props }) =>
    treesOf({ props }).filter(
      ({ foot: [x, y] }) =>
        (Math.abs(x) < 60 && Math.abs(y) < 60 && (y > 20 || y < -30)) ||
        (Math.abs(x) < 150 && Math.abs(y) < 10),
    );
  expect(inTheWay(sceneryOf(bare)).length).toBeGreaterThan(10);
  expect(inTheWay(sceneryOf(track))).toEqual([]);
});

test("a level, a road in the void and a manoeuvre's open tarmac get nothing, and tarmac grows no trees", () => {
  const road = roadOf(ring(40));
  for (const track of [
    { ...road, mesh: [levelOf([flatGrid(0, 10, 1)])] },
    { ...road, ground: false },
    OPEN_GROUND,
  ])
    expect(sceneryOf(track)).toMatchObject({ props: [], gantries: [] });
  expect(new Set(sceneryOf(PRESETS["drift-course.toml"]).props.map(({ kind }) => kind))).toEqual(
    new Set(["flag"]),
  );
});

test("a road of 100,000 points has scenery all round, and no more than a fixed amount", () => {
  const { props } = sceneryOf(roadOf(ring(20_000), { count: 100_000 }));
  expect(props.length).toBeLessThan(15_000);
  const eighths = treesOf({ props }).map(({ foot: [x, y] }) => Math.floor((4 * Math.atan2(y, x)) / Math.PI));
  expect(new Set(eighths).size).toBe(8);
});

test("a post's shadow falls away from the sun, as far as the sun's height says", () => {
  const post = { kind: "post", foot: [0, 0, 0], heading: 0, scale: 1, variant: 0 };
  const corners = sceneryOf(OPEN_GROUND)
    .meshes({ props: [post], gantries: [] })
    .shadows.flatMap(cornersOf);
  const level = Math.hypot(SUN.x, SUN.y);
  const away = corners.map(({ x, y }) => -(x * SUN.x + y * SUN.y) / level);
  expect(Math.min(...away)).toBeCloseTo(0, 3);
  expect(Math.max(...away)).toBeCloseTo(level / SUN.z, 3);
});

test("the hill circuit's bridge shades the road under it, and no shadow hangs in the air", () => {
  const { world, meshes } = sceneryOf(PRESETS["hill-circuit.toml"]);
  const corners = meshes().shadows.flatMap(cornersOf);
  const isUnderBridge = ({ x, y, z }) => Math.abs(y) < 6 && z < world.heightAt(x, y) - 3;
  expect(corners.filter(isUnderBridge).length).toBeGreaterThan(50);
  const middles = corners.flatMap((corner, at) =>
    at % 3
      ? []
      : [
          corner
            .add(corners[at + 1])
            .add(corners[at + 2])
            .divideScalar(3),
        ],
  );
  // Those under an embankment are out of sight.
  const isHanging = ({ x, y, z }) => z - world.heightAt(x, y, z + 2) > 0.6;
  expect(middles.length).toBeGreaterThan(1000);
  expect(middles.filter(isHanging)).toEqual([]);
});
