import { Box3, Matrix4, Vector3 } from "three";
import { expect, test } from "vitest";
import { roadTerrain } from "../../../../tracks/road-terrain.ts";
import { OPEN_GROUND } from "../../../../tracks/track.ts";
import { Triangles } from "../drawing/Triangles.ts";
import { cornersOf } from "../testing/shapes.ts";
import { drape } from "./drape.ts";
import { gridCell } from "./groundMaterial.ts";
import { obstacleMeshes } from "./obstacles.ts";
import { roadMeshes, shapeOf } from "./roadMeshes.ts";

const meshesOf = (road, gradient, terrain = undefined) =>
  roadMeshes(road, shapeOf(road, gradient, terrain), "daylight", terrain);

const ring = (count, radius, walls = false) => ({
  surface: "tarmac",
  walls,
  points: Array.from({ length: count }, (_, i) => {
    const angle = (2 * Math.PI * i) / count;
    return [radius * Math.cos(angle), radius * Math.sin(angle), 5, 5];
  }),
});

function areaOf(tiles) {
  const corners = tiles.flatMap(cornersOf);
  let area = 0;
  for (let i = 0; i < corners.length; i += 3) {
    area +=
      corners[i + 1]
        .sub(corners[i])
        .cross(corners[i + 2].sub(corners[i]))
        .length() / 2;
  }
  return area;
}

test("a ring road covers 2πr × its width, with its paint on it and its walls at its edges", () => {
  const { surface, markings, walls } = meshesOf(ring(200, 40, true), 0);
  const offCenter = (tiles) => tiles.flatMap(cornersOf).map(({ x, y }) => Math.abs(Math.hypot(x, y) - 40));
  expect(areaOf(surface) / (2 * Math.PI * 40 * 10)).toBeCloseTo(1, 2);
  expect(Math.max(...offCenter(markings))).toBeLessThan(5.1);
  expect(Math.min(...offCenter(walls))).toBeCloseTo(5, 1);
  expect(meshesOf(ring(200, 40), 0).walls).toEqual([]);
});

test("a road of 100,000 points is drawn in tiles, each near its own anchor", () => {
  const { surface } = meshesOf(ring(100_000, 5000), 0.1);
  expect(surface.length).toBeLessThan(500);
  for (const tile of surface) {
    expect(Math.max(...tile.geometry.attributes.position.array.map(Math.abs))).toBeLessThan(300);
    expect(cornersOf(tile)[1].z).toBeCloseTo(0.1 * cornersOf(tile)[1].x, 3);
  }
});

const CLIMB = {
  points: [
    [0, 0, 5, 5],
    [100, 0, 5, 5],
  ],
  heights: [2, 12],
  surface: "tarmac",
  walls: false,
  closed: false,
};

test("a hill road is drawn with the triangles that cars meet, and its paint lies on them", () => {
  const terrain = roadTerrain({ ...OPEN_GROUND, road: CLIMB });
  const { surface, markings } = meshesOf(CLIMB, 0, terrain);
  expect(surface.flatMap(cornersOf).length).toBe(terrain.indices.length);
  const paint = markings.flatMap(cornersOf).filter(({ x }) => x >= 0 && x < 103);
  for (const { x, z } of paint) expect(z).toBeCloseTo(2 + x / 10, 3);
});

test("a flat stage has a line at its first point, chequers at its last, and no road back", () => {
  const { surface, markings } = meshesOf({ ...CLIMB, heights: undefined }, 0);
  const acrossAt = markings
    .flatMap(cornersOf)
    .filter(({ x, y }) => Math.abs(y) < 1 && Math.abs(x - 50) < 100);
  expect([...new Set(acrossAt.map(({ x }) => Math.round(x)))].sort((a, b) => a - b)).toEqual([
    0, 1, 100, 101, 102,
  ]);
  expect(areaOf(surface)).toBeCloseTo(10 * (80 + 100 + 80), 1);
});

test("a patch drapes over a slope, with the area that the slope gives it", () => {
  const terrain = roadTerrain({ ...OPEN_GROUND, ground: false, road: CLIMB });
  const [pieces] = drape(
    [
      [
        [10, -4],
        [10, 4],
        [50, 0],
      ],
    ],
    terrain,
    [],
  );
  const mesh = new Triangles();
  for (const { corners } of pieces) mesh.face(...corners);
  mesh.finish();
  expect(areaOf([mesh])).toBeCloseTo(160 * Math.hypot(1, 0.1), 3);
});

function placed(track, corner) {
  const [mesh] = obstacleMeshes({ ...OPEN_GROUND, ...track }, () => 0, 0.5, "grid");
  const matrix = new Matrix4();
  mesh.getMatrixAt(0, matrix);
  return corner
    ? new Vector3(...corner).applyMatrix4(matrix).add(mesh.position)
    : new Box3().setFromObject(mesh);
}

test("a box is yawed and then pitched nose down, as a car is", () => {
  const box = [{ center: [10, 0, 0], size: [4, 1, 1], rotation: [0, 30, 90] }];
  expect(placed({ box }, [0.5, 0, 0]).distanceTo(new Vector3(10, Math.sqrt(3), -1))).toBeLessThan(1e-6);
});

test("a cylinder lies along y", () => {
  const cylinder = [{ center: [0, 0, 0], radius: 1, length: 8, rotation: [0, 0, 0] }];
  expect(placed({ cylinder }).max.distanceTo(new Vector3(1, 4, 1))).toBeLessThan(1e-6);
});

test("the grid has round squares that suit the car", () => {
  expect([0.3, 1, 1.9, 4.1, 16].map(gridCell)).toEqual([0.2, 0.5, 1, 2, 10]);
});
