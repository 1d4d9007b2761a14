import type { Incline } from "../core/ground/incline.ts";
import type { Ray } from "../core/ground/ray.ts";
import { Vector3 } from "../core/math/vector.ts";
import { ClosestPointQuery } from "./convex.ts";
import { Bounds, type Grid } from "./grid.ts";
import { GROUND_SURFACE, type Mesh } from "./mesh.ts";
import { MeshSearch } from "./mesh-search.ts";
import type { Shape } from "./shape.ts";
import { Material } from "./triangle.ts";

/** What a ray needs of a `World`. */
interface Solids {
  readonly incline: Incline;
  readonly hasPlane: boolean;
  readonly planeHeight: number;
  readonly shapes: readonly Shape[];
  readonly shapeGrid: Grid;
  readonly meshes: readonly Mesh[];
  surfaceOn(material: Material, point: Vector3): number;
}

/** Casts rays at the plane, the shapes and the triangles of a world. */
export class RayCaster {
  readonly searches: readonly MeshSearch[];
  private readonly world: Solids;
  // Working values.
  private readonly hit = new Material();
  private readonly query = new ClosestPointQuery();
  private readonly region = new Bounds();
  private readonly point = new Vector3();

  constructor(world: Solids) {
    this.world = world;
    this.searches = world.meshes.map((mesh) => new MeshSearch(mesh));
  }

  cast(ray: Ray): boolean {
    const { world, searches, hit, point } = this;
    const { origin, direction } = ray;
    hit.surface = GROUND_SURFACE;
    hit.isRoad = false;
    let met = world.hasPlane && this.castOnPlane(ray);
    if (world.shapes.length > 0 && this.castOnShapes(ray)) met = true;
    for (let i = 0; i < searches.length; i++) if (searches[i].castRay(ray, hit)) met = true;
    if (!met) return false;
    point.x = origin.x + direction.x * ray.length;
    point.y = origin.y + direction.y * ray.length;
    ray.surface = world.surfaceOn(hit, point);
    return true;
  }

  private castOnPlane(ray: Ray): boolean {
    const { normal } = this.world.incline;
    const { origin, direction } = ray;
    const above = origin.x * normal.x + (origin.z - this.world.planeHeight) * normal.z;
    const descent = -(direction.x * normal.x + direction.z * normal.z);
    if (above < 0 || descent <= 0 || above > descent * ray.length) return false;
    ray.length = above / descent;
    ray.normal.copy(normal);
    return true;
  }

  private castOnShapes(ray: Ray): boolean {
    const { region } = this;
    const { shapes, shapeGrid } = this.world;
    const { origin, direction } = ray;
    // An endless ray gives 0 × Infinity along an axis that it does not follow.
    const runX = direction.x * ray.length || 0;
    const runY = direction.y * ray.length || 0;
    region.minX = origin.x + Math.min(runX, 0);
    region.maxX = origin.x + Math.max(runX, 0);
    region.minY = origin.y + Math.min(runY, 0);
    region.maxY = origin.y + Math.max(runY, 0);
    let met = false;
    for (let i = shapeGrid.search(region) - 1; i >= 0; i--) {
      const shape = shapes[shapeGrid.found[i]];
      if (!shape.castRay(ray, this.query)) continue;
      this.hit.surface = shape.surface;
      met = true;
    }
    return met;
  }
}
