// Which of a level's meshes cars touch.
import type { LevelGeometry } from "../../tracks/track.ts";
import { excerpt } from "../diagnostic.ts";
import { forEachFace } from "../track/faces.ts";
import { isCollider, namesReplacedBy } from "./colliders.ts";
import type { SceneObject } from "./scene.ts";

/** Square metres. Colliders with less floor than this are props. */
const SMALLEST_GROUND = 300;

export interface Solids {
  readonly objects: readonly SceneObject[];
  /** What the user is told, where the names leave it open. */
  readonly warning?: string;
}

function listed(objects: readonly SceneObject[]): string {
  const names = objects.slice(0, 3).map(({ name }) => excerpt(name));
  return `${names.join(", ")}${objects.length > 3 ? ` and ${objects.length - 3} more` : ""}`;
}

/** The objects that have no mark, and no collider to stand in for them. */
export function unmarkedOf(objects: readonly SceneObject[]): SceneObject[] {
  const replaced = new Set(
    objects.flatMap(({ name, meshName }) => [name, meshName].flatMap(namesReplacedBy)),
  );
  return objects.filter(({ mark, name }) => !mark && !replaced.has(name));
}

const markedOf = (objects: readonly SceneObject[]): SceneObject[] =>
  objects.filter(({ mark }) => mark && mark !== "helper");

/** The marked objects, and those that the marks say nothing of. */
export function withUnmarked(objects: readonly SceneObject[], reason: string): Solids {
  const unmarked = unmarkedOf(objects);
  const warning = `${reason}, so meshes without a collider are solid too: ${listed(unmarked)}`;
  return { objects: [...markedOf(objects), ...unmarked], warning };
}

/** As the engine whose names they are has it: Godot collides only what is marked, and Unreal every mesh. */
export function solidsByName(objects: readonly SceneObject[]): Solids {
  const colliders = objects.filter(({ mark }) => isCollider(mark));
  if (colliders.length === 0) return { objects: objects.filter(({ mark }) => mark !== "helper") };
  const unmarked = unmarkedOf(objects);
  if (unmarked.length === 0) return { objects: markedOf(objects) };
  const names = new Set(objects.map(({ name }) => name));
  const standsIn = ({ mark, name }: SceneObject): boolean =>
    mark === "unreal collider" && namesReplacedBy(name).some((each) => names.has(each));
  if (colliders.every(standsIn))
    return withUnmarked(objects, "as in Unreal, a collider stands in only for the mesh that it names");
  return {
    objects: markedOf(objects),
    warning: `the level names its colliders, so cars pass through its other meshes: ${listed(unmarked)}; to make one solid, end its name in -col`,
  };
}

/** The areas that a geometry shows from above and from the side. */
function areasOf(geometry: LevelGeometry): { floor: number; wall: number } {
  const areas = { floor: 0, wall: 0 };
  forEachFace([{ file: "", scale: 1, materials: {}, geometry }], (face) => {
    areas.floor += Math.abs(face.planArea());
    areas.wall += face.sideArea();
  });
  return areas;
}

/** Whether the colliders are only walls or props, on a far larger ground that has no mark. */
export function lackGround(colliders: LevelGeometry, unmarked: () => LevelGeometry): boolean {
  const { floor, wall } = areasOf(colliders);
  return (floor < SMALLEST_GROUND || floor < wall) && 10 * floor < areasOf(unmarked()).floor;
}
