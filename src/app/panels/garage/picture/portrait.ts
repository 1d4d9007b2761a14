import { Box3, MathUtils, Matrix4, PerspectiveCamera, Vector3 } from "three";
import { bodyGeometry } from "../../scene/body/bodyGeometry.ts";
import { planOf } from "../../scene/body/plan.ts";
import type { BodySize } from "../../scene/body/styles.ts";
import { wheelGeometry } from "../../scene/body/wheelGeometry.ts";
import { type Fragment, Raster } from "./Raster.ts";

/** From the car to the camera: ahead, to its right and a little above. */
export const THREE_QUARTERS = new Vector3(0.72, -0.72, 0.3);
export const OVERHEAD = new Vector3(0.1, -0.36, 1);
const KEY_LIGHT = new Vector3(0.55, -0.25, 0.8).normalize();
const BACKDROP = new Vector3(0.8, 0.88, 1);
/** The share of the picture's width or height that the car fills. */
const FILL = 0.88;
/** The front wheels are turned to show their rims, rad. */
const STEER = 0.3;

const SAMPLED_EVERY = 13;

const WHEEL = wheelGeometry();
const mirrored = new Vector3();

/** A studio: one lamp, and a bright ceiling that glossy parts mirror. */
function shade({ normal, view, color, finish }: Fragment): void {
  const { x: gloss, y: glow } = finish;
  const facing = Math.max(normal.dot(view), 0);
  mirrored
    .copy(normal)
    .multiplyScalar(2 * facing)
    .sub(view);
  const diffuse = 0.32 + 0.14 * normal.z + 0.6 * Math.max(normal.dot(KEY_LIGHT), 0);
  const ceiling = MathUtils.smoothstep(mirrored.z, -0.05, 0.12) * (1 - 0.6 * mirrored.z);
  const highlight = MathUtils.smoothstep(mirrored.dot(KEY_LIGHT), 0.95, 1);
  const grazing = 1 - facing;
  const reflection = gloss * (ceiling * (0.09 + 0.6 * grazing * grazing * grazing) + 0.3 * highlight);
  color.multiplyScalar(diffuse + glow).addScaledVector(BACKDROP, reflection);
}

function wheelPlacements({ wheelPositions, wheelRadii, wheelRadius, wheelWidth }: BodySize): Matrix4[] {
  return wheelPositions.map(([x, y], wheel) => {
    const radius = wheelRadii?.[wheel] ?? wheelRadius;
    const turn = new Matrix4().makeRotationZ(wheel < 2 ? STEER : 0);
    return turn.scale(new Vector3(radius, wheelWidth, radius)).setPosition(x, y, radius);
  });
}

/** A camera whose picture these points just fill. */
function frame(points: readonly Vector3[], aspect: number, direction: Vector3): PerspectiveCamera {
  const box = new Box3().setFromPoints([...points]);
  const distance = 2.2 * box.getSize(new Vector3()).length();
  const camera = new PerspectiveCamera(30, 1, distance / 2, 2 * distance);
  const middle = box.getCenter(new Vector3());
  camera.up.set(0, 0, 1);
  camera.position.copy(direction).setLength(distance).add(middle);
  camera.lookAt(middle);
  camera.updateMatrixWorld();
  const seen = new Box3().setFromPoints(points.map((point) => point.clone().project(camera)));
  const [center, size] = [seen.getCenter(new Vector3()), seen.getSize(new Vector3())];
  const width = Math.max(size.x, size.y * aspect) / FILL;
  const height = width / aspect;
  camera.setViewOffset(2, 2, 1 + center.x - width / 2, 1 - center.y - height / 2, width, height);
  return camera;
}

/** A car as the scene builds it, on its wheels. */
export function portrait(
  size: BodySize,
  color: string,
  [width, height]: readonly [number, number],
  direction: Vector3,
): Raster {
  const parts = [
    { geometry: bodyGeometry(size, color), placement: new Matrix4() },
    ...wheelPlacements(size).map((placement) => ({ geometry: WHEEL, placement })),
  ];
  // Some of the corners are enough to find the car's extent.
  const points = parts.flatMap(({ geometry: { attributes }, placement }) =>
    Array.from({ length: attributes.position.count / SAMPLED_EVERY }, (_, sample) =>
      new Vector3().fromBufferAttribute(attributes.position, SAMPLED_EVERY * sample).applyMatrix4(placement),
    ),
  );
  const raster = new Raster(width, height, frame(points, width / height, direction), shade);
  for (const { geometry, placement } of parts) raster.draw(geometry, placement);
  return raster;
}

/** The ground that a car covers. */
export const footprintOf = (size: BodySize): Vector3[] => planOf(size).map(([x, y]) => new Vector3(x, y, 0));
