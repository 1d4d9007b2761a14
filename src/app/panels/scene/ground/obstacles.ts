import {
  BoxGeometry,
  type BufferGeometry,
  type Color,
  CylinderGeometry,
  Euler,
  InstancedMesh,
  Matrix4,
  MeshLambertMaterial,
  Quaternion,
  SphereGeometry,
  Vector3,
} from "three";
import { DEGREE } from "../../../../core/constants.ts";
import type { Triple } from "../../../../schema/param.ts";
import type { Surface } from "../../../../schema/surfaces.ts";
import type { TrackSpec } from "../../../../tracks/track.ts";
import type { Look } from "../../../state/store/viewSettings.ts";
import { Triangles } from "../drawing/Triangles.ts";
import { PAINT, solidColor } from "./colors.ts";

interface Placed {
  center: Triple;
  scale: Triple;
  rotation?: Triple;
  surface?: Surface;
}

const BOX = new BoxGeometry();
const SPHERE = new SphereGeometry(1, 48, 32).rotateX(Math.PI / 2);
const CYLINDER = new CylinderGeometry(1, 1, 1, 32);
const CONE = coneGeometry();
const PLAIN = new MeshLambertMaterial({ flatShading: true });
const PAINTED = new MeshLambertMaterial({ flatShading: true, vertexColors: true });

/** A traffic cone 1 high, with its white band. */
function coneGeometry(): BufferGeometry {
  const mesh = new Triangles();
  const band = (color: Color, from: number, to: number): void => {
    const [bottom, top] = [from, to].map((z) => 0.27 - 0.22 * z);
    const shape = new CylinderGeometry(top, bottom, to - from, 8, 1, to < 1);
    mesh.paint(color).shape(shape.rotateX(Math.PI / 2).translate(0, 0, (from + to) / 2));
  };
  band(PAINT.cone, 0, 0.42);
  band(PAINT.line, 0.42, 0.68);
  band(PAINT.cone, 0.68, 1);
  return mesh.box([0, 0, 0.03], [0.68, 0.68, 0.06]).finish();
}

function instances(geometry: BufferGeometry, items: readonly Placed[], look: Look): InstancedMesh[] {
  if (items.length === 0) return [];
  const painted = geometry.hasAttribute("color");
  const mesh = new InstancedMesh(geometry, painted ? PAINTED : PLAIN, items.length);
  mesh.position.set(...items[0].center);
  items.forEach(({ center, scale, rotation: [roll, pitch, yaw] = [0, 0, 0], surface }, index) => {
    const turn = new Quaternion().setFromEuler(new Euler(roll * DEGREE, pitch * DEGREE, yaw * DEGREE, "ZYX"));
    const place = new Vector3(...center).sub(mesh.position);
    mesh.setMatrixAt(index, new Matrix4().compose(place, turn, new Vector3(...scale)));
    const color = surface ? solidColor(surface, look) : PAINT.concrete;
    if (!painted) mesh.setColorAt(index, color);
  });
  return [mesh];
}

export type Obstacles = Pick<TrackSpec, "box" | "sphere" | "cylinder" | "cone">;

/** One draw call for each kind of shape that a track has. */
export function obstacleMeshes(
  track: Obstacles,
  groundAt: (x: number, y: number) => number,
  coneHeight: number,
  look: Look,
): InstancedMesh[] {
  const cube = (side: number): Triple => [side, side, side];
  const boxes = track.box.map((box): Placed => ({ ...box, scale: box.size }));
  const spheres = track.sphere.map((sphere): Placed => ({ ...sphere, scale: cube(sphere.radius) }));
  const cylinders = track.cylinder.map((it): Placed => ({ ...it, scale: [it.radius, it.length, it.radius] }));
  const cones = track.cone.map(
    ({ position: [x, y] }): Placed => ({ center: [x, y, groundAt(x, y)], scale: cube(coneHeight) }),
  );
  return [
    ...instances(BOX, boxes, look),
    ...instances(SPHERE, spheres, look),
    ...instances(CYLINDER, cylinders, look),
    ...instances(CONE, cones, look),
  ];
}
