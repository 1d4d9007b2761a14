import { DEGREE } from "../core/constants.ts";
import { Incline } from "../core/ground/incline.ts";
import { Ray } from "../core/ground/ray.ts";
import { EdgeQuery } from "../core/ground/walls.ts";
import type { Vector3 } from "../core/math/vector.ts";
import type { Surface } from "../schema/surfaces.ts";
import { Bounds, Grid } from "./grid.ts";
import { Mesh, meshesOf } from "./mesh.ts";
import { Patch } from "./patch.ts";
import { RayCaster } from "./ray-caster.ts";
import { Road } from "./road.ts";
import { PART, roadTerrain } from "./road-terrain.ts";
import { Shape } from "./shape.ts";
import { SharedTires } from "./shared-tires.ts";
import { surfacesOf, type TrackSpec } from "./track.ts";
import type { Material } from "./triangle.ts";

/** How far under the lowest thing a car has fallen off, m. */
const FALL = 10;
/** Ground this little over a height still counts as at it, m. Files round their heights. */
export const AT_HEIGHT = 0.01;

/** A track made ready for look-ups. It holds no state of any car, so cars share it. */
export class World {
  readonly incline: Incline;
  readonly hasPlane: boolean;
  /** The endless plane's z at x = 0. It lies under a road that has heights or banks. */
  readonly planeHeight: number = 0;
  /** Those that have any triangles. */
  readonly meshes: readonly Mesh[];
  /** Whether the road and its walls are among the meshes. */
  readonly hasRoadMesh: boolean = false;
  /** Whether any of the track's own meshes has a surface, which `surfaceAt` knows nothing of. */
  readonly hasMeshSurfaces: boolean;
  /** Nothing is higher than this above the incline. */
  readonly top: number = 0;
  /** The z below which a car has fallen off; −Infinity over a plane. */
  readonly bottom: number = 0;
  readonly shapes: readonly Shape[];
  readonly shapeGrid: Grid;
  readonly road: Road | undefined;
  /** The road, when walls line it. */
  readonly walls: Road | undefined;
  /** The standard surfaces and then the track's own, by the index that steps use. */
  readonly surfaces: readonly Surface[];
  /** The open ground's surface. */
  readonly surface: number;
  /** Whether the surface differs from place to place. */
  readonly varied: boolean;
  readonly tires = new SharedTires();
  private readonly roadSurface: number;
  private readonly patches: readonly Patch[];
  private readonly patchGrid: Grid;
  private readonly region = new Bounds();
  private readonly edge = new EdgeQuery();
  private readonly caster: RayCaster;

  constructor(track: TrackSpec) {
    this.surfaces = surfacesOf(track);
    this.incline = new Incline(track.slope * DEGREE);
    this.shapes = [...track.box, ...track.sphere, ...track.cylinder].map(
      (spec) => new Shape(spec, this.surfaces),
    );
    this.shapeGrid = new Grid(this.shapes.map(({ bounds }) => bounds));
    this.patches = track.patch.map((spec) => new Patch(spec, this.surfaces));
    this.patchGrid = new Grid(this.patches.map(({ bounds }) => bounds));
    this.road = track.road && new Road(track.road);
    this.walls = track.road?.walls ? this.road : undefined;
    this.surface = this.surfaces.indexOf(track.surface);
    this.roadSurface = this.surfaces.indexOf(track.road?.surface ?? track.surface);
    this.varied = this.patches.length > 0 || this.roadSurface !== this.surface;
    this.hasPlane = track.ground !== false;
    const meshes = meshesOf(track.mesh ?? [], this.surfaces);
    this.hasMeshSurfaces = meshes.some(({ surfaces }) => surfaces.some((surface) => surface >= 0));
    const terrain = roadTerrain(track);
    if (terrain) {
      const mesh = new Mesh(
        terrain,
        1,
        terrain.surfaces.map((name) => this.surfaces.indexOf(name)),
      );
      mesh.isRoad = true;
      mesh.wallMaterial = PART.wall;
      meshes.push(mesh);
      this.planeHeight = terrain.planeZ;
      this.hasRoadMesh = true;
    }
    this.meshes = meshes.filter(({ index }) => index.order.length > 0);
    const extents = [...this.shapes, ...this.meshes];
    const lowestIncline = ({ minX, maxX }: Bounds): number =>
      Math.min(this.incline.heightAt(minX, 0), this.incline.heightAt(maxX, 0));
    this.top = extents.reduce((top, each) => Math.max(top, each.top - lowestIncline(each.bounds)), 0);
    const lowest = extents.reduce((least, each) => Math.min(least, each.bottom), extents[0]?.bottom ?? 0);
    this.bottom = this.hasPlane ? -Infinity : lowest - FALL;
    this.caster = new RayCaster(this);
  }

  /** As `Ground.castRay`, for cameras, clicks and drivers. */
  castRay(ray: Ray): boolean {
    return this.caster.cast(ray);
  }

  /** The z of the first ground at or under `ceiling`; −Infinity over nothing. */
  heightAt(x: number, y: number, ceiling = Infinity): number {
    const ray = new Ray();
    ray.origin.set(x, y, Math.min(ceiling + AT_HEIGHT, this.incline.heightAt(x, 0) + this.top + 1));
    ray.direction.z = -1;
    ray.length = Infinity;
    return this.castRay(ray) ? ray.origin.z - ray.length : -Infinity;
  }

  /** The surface at a point of a solid, which may have its own. */
  surfaceOn({ surface, isRoad }: Material, point: Vector3): number {
    if (surface >= 0 && !isRoad) return surface;
    if (!this.hasRoadMesh) return this.surfaceAt(point);
    // Under a road's bridge, the ground is not road.
    const top = this.patches.length > 0 ? this.topPatchAt(point) : -1;
    return top >= 0 ? this.patches[top].surface : surface >= 0 ? surface : this.surface;
  }

  /** The surface of the ground and the road seen from above, as an index into `surfaces`. */
  surfaceAt(point: Vector3): number {
    if (this.patches.length > 0) {
      const top = this.topPatchAt(point);
      if (top >= 0) return this.patches[top].surface;
    }
    if (this.road === undefined || this.roadSurface === this.surface) return this.surface;
    const { edge } = this;
    edge.x = point.x;
    edge.y = point.y;
    return this.road.covers(edge) ? this.roadSurface : this.surface;
  }

  private topPatchAt(point: Vector3): number {
    const { region, patchGrid } = this;
    region.minX = point.x;
    region.maxX = point.x;
    region.minY = point.y;
    region.maxY = point.y;
    let top = -1;
    for (let i = patchGrid.search(region) - 1; i >= 0; i--) {
      const index = patchGrid.found[i];
      if (index > top && this.patches[index].contains(point)) top = index;
    }
    return top;
  }
}

const worlds = new WeakMap<TrackSpec, World>();

/** Built once for each track object, which must not change afterwards. */
export function worldOf(track: TrackSpec): World {
  const world = worlds.get(track) ?? new World(track);
  worlds.set(track, world);
  return world;
}
