import { memo, type ReactElement, useMemo } from "react";
import { CanvasTexture, Euler, MeshBasicMaterial, PlaneGeometry, ShapeUtils, Vector2 } from "three";
import type { Point, Triple } from "../../../../schema/param.ts";
import type { Surface } from "../../../../schema/surfaces.ts";
import type { RoadTerrain } from "../../../../tracks/road-terrain.ts";
import type { MeshSpec, PatchSpec } from "../../../../tracks/track.ts";
import type { Look } from "../../../state/store/viewSettings.ts";
import { LAYER } from "../drawing/Ink.tsx";
import { OVER_GROUND } from "../drawing/overGround.ts";
import { Triangles } from "../drawing/Triangles.ts";
import { useDisposable } from "../drawing/useDisposable.ts";
import { surfaceColor } from "./colors.ts";
import { drape } from "./drape.ts";
import { decalMaterial, GROUND_LAYER, groundMaterial } from "./groundMaterial.ts";
import { kindOf } from "./surfaceKind.ts";

const MOST_LABELS = 48;
/** Stretched and turned as words on a road are, to be read by a car that heads along +x. */
const LABEL = new PlaneGeometry(1, 0.6).rotateZ(-Math.PI / 2);
const labelMaterials = new Map<Surface, MeshBasicMaterial>();

/** A surface's name, so that its colour is not the only cue. */
function labelMaterial(surface: Surface): MeshBasicMaterial {
  const known = labelMaterials.get(surface);
  if (known) return known;
  const canvas = Object.assign(document.createElement("canvas"), { width: 256, height: 64 });
  const context = canvas.getContext("2d");
  if (context) {
    Object.assign(context, {
      font: "700 54px system-ui, sans-serif",
      textAlign: "center",
      fillStyle: "white",
    });
    context.fillText(surface.toUpperCase(), 128, 52, 248);
  }
  const material = new MeshBasicMaterial({
    map: new CanvasTexture(canvas),
    color: ["snow", "ice", "sand"].includes(kindOf(surface)) ? "#14171c" : "white",
    transparent: true,
    opacity: 0.55,
    depthWrite: false,
    ...OVER_GROUND,
  });
  labelMaterials.set(surface, material);
  return material;
}

/** The z of the highest ground; −Infinity over nothing. */
type GroundAt = (x: number, y: number) => number;

interface Label {
  surface: Surface;
  position: Triple;
  rotation: Euler;
  size: number;
}

function trianglesOf({ polygon }: PatchSpec): Point[][] {
  const points = polygon.map((point) => new Vector2(...point));
  return ShapeUtils.triangulateShape(points, []).map((corners) => corners.map((i) => polygon[i]));
}

function labelOf({ surface, polygon }: PatchSpec, triangles: Point[][], groundAt: GroundAt): Label[] {
  if (triangles.length === 0) return [];
  const vectors = (corners: readonly Point[]): Vector2[] => corners.map((point) => new Vector2(...point));
  const area = (corners: readonly Point[]): number => Math.abs(ShapeUtils.area(vectors(corners)));
  // The middle of a concave patch may lie outside it, but that of its largest triangle cannot.
  const largest = triangles.reduce((best, corners) => (area(corners) > area(best) ? corners : best));
  const outline = polygon.length <= 4 ? polygon : largest;
  const home = vectors(outline);
  const middle = home.reduce((sum, point) => sum.add(point), new Vector2()).divideScalar(home.length);
  const perimeter = home.reduce((sum, point, i) => sum + point.distanceTo(home[(i + 1) % home.length]), 0);
  const size = Math.min((2.4 * area(outline)) / perimeter, 12);
  const [z, ahead, behind, left, right] = [
    [0, 0],
    [0.3, 0],
    [-0.3, 0],
    [0, 0.3],
    [0, -0.3],
  ].map(([x, y]) => groundAt(middle.x + x * size, middle.y + y * size));
  const rotation = new Euler(
    Math.atan2(left - right, 0.6 * size),
    Math.atan2(behind - ahead, 0.6 * size),
    0,
    "YXZ",
  );
  // In a hollow it lies across the dip, so that its ends are not buried.
  const height = Math.max(z, 2 * (ahead + behind) - 3 * z, 2 * (left + right) - 3 * z);
  return Number.isFinite(z + ahead + behind + left + right)
    ? [{ surface, position: [middle.x, middle.y, height], rotation, size }]
    : [];
}

interface PatchesProps {
  patches: readonly PatchSpec[];
  gradient: number;
  /** Of the plane at x = 0; undefined if there is none. */
  planeZ: number | undefined;
  terrain: RoadTerrain | undefined;
  meshes: readonly MeshSpec[] | undefined;
  groundAt: GroundAt;
  look: Look;
}

/** The patches as they lie on the plane, and over what stands on it, and their labels. */
function drawPatches({
  patches,
  gradient,
  planeZ,
  terrain,
  meshes = [],
  groundAt,
  look,
}: PatchesProps): [Triangles, Triangles, Label[]] {
  const [flat, draped] = [new Triangles(), new Triangles()];
  for (const { anchor } of [flat, draped]) anchor.set(...patches[0].polygon[0], 0);
  const onPlane = ([x, y]: Point): Triple => [x, y, (planeZ ?? 0) + x * gradient];
  const triangles = patches.map(trianglesOf);
  const colors = triangles.flatMap((each, patch) =>
    each.map(() => surfaceColor(patches[patch].surface, look)),
  );
  const pieces = terrain || meshes.length > 0 ? drape(triangles.flat(), terrain, meshes) : [];
  triangles.flat().forEach((corners, index) => {
    if (planeZ !== undefined) flat.paint(colors[index]).face(...corners.map(onPlane));
    for (const piece of pieces[index] ?? [])
      draped.paint(colors[index].clone().multiplyScalar(piece.light)).face(...piece.corners);
  });
  for (const mesh of [flat, draped]) mesh.finish();
  return [
    flat,
    draped,
    patches.slice(0, MOST_LABELS).flatMap((patch, at) => labelOf(patch, triangles[at], groundAt)),
  ];
}

export const Patches = memo(
  ({ patches, gradient, planeZ, terrain, meshes, groundAt, look }: PatchesProps): ReactElement => {
    const [flat, draped, labels] = useMemo(
      () => drawPatches({ patches, gradient, planeZ, terrain, meshes, groundAt, look }),
      [patches, gradient, planeZ, terrain, meshes, groundAt, look],
    );
    return (
      <>
        <mesh
          geometry={useDisposable(flat.geometry)}
          position={flat.anchor}
          material={groundMaterial}
          renderOrder={GROUND_LAYER.patches}
        />
        <mesh
          geometry={useDisposable(draped.geometry)}
          position={draped.anchor}
          material={decalMaterial}
          renderOrder={GROUND_LAYER.drapedPatches}
          visible={draped.corners > 0}
        />
        {[...labels.entries()].map(([key, { surface, position, rotation, size }]) => (
          <mesh
            key={key}
            geometry={LABEL}
            material={labelMaterial(surface)}
            position={position}
            rotation={rotation}
            scale={size}
            renderOrder={LAYER.label}
          />
        ))}
      </>
    );
  },
);
