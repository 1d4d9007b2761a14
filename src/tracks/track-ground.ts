import type { Hull } from "../core/body/hull.ts";
import type { RigidBody } from "../core/body/rigid-body.ts";
import { Plane } from "../core/ground/plane.ts";
import { PlaneGround } from "../core/ground/plane-ground.ts";
import { Ray } from "../core/ground/ray.ts";
import { SurfaceTable } from "../core/ground/surface-table.ts";
import { EdgeQuery, type Walls } from "../core/ground/walls.ts";
import { Vector3 } from "../core/math/vector.ts";
import type { Strut } from "../core/suspension/strut.ts";
import { type CommonSpec, surfaceValue } from "../schema/common.ts";
import { SURFACE_TABLES, SURFACES } from "../schema/surfaces.ts";
import { Bounds } from "./grid.ts";
import { GROUND_SURFACE } from "./mesh.ts";
import { MeshCollider } from "./mesh-collider.ts";
import { Volume } from "./mesh-search.ts";
import { MeshWheel } from "./mesh-wheel.ts";
import { RayCaster } from "./ray-caster.ts";
import type { Shape } from "./shape.ts";
import { ShapeCollider } from "./shape-collider.ts";
import { Material } from "./triangle.ts";
import { WheelSearch } from "./wheel-search.ts";
import type { World } from "./world.ts";

/** How far under a point a mesh gives it its surface, m. */
const SURFACE_DEPTH = 5;

/** A track as one car meets it: the open ground, surfaces, shapes, triangles, and a road's walls. */
export class TrackGround extends PlaneGround {
  /** Whether the car was under the world's bottom when it last looked for ground. */
  fallen = false;
  private readonly world: World;
  /** The shapes within reach during this step: the first `nearCount` of these indices. */
  private readonly near: Int32Array;
  private nearCount = 0;
  private readonly collider = new ShapeCollider();
  private readonly caster: RayCaster;
  // Only for a track with meshes, since these are large.
  private readonly meshWheel: MeshWheel | undefined;
  private readonly meshCollider: MeshCollider | undefined;
  private readonly up = new Vector3().set(0, 0, 1);
  // Working values.
  private readonly plane = new Plane();
  private readonly point = new Vector3();
  private readonly inward = new Vector3();
  private readonly region = new Bounds();
  private readonly edge = new EdgeQuery();
  private readonly ray = new Ray();
  private readonly ball = new Volume();
  private readonly material = new Material();

  constructor(world: World) {
    super(world.incline);
    this.world = world;
    this.near = new Int32Array(world.shapes.length);
    this.surface = world.surface;
    this.varied = world.varied || world.hasMeshSurfaces;
    this.walls = world.walls;
    this.surfaces = new SurfaceTable(world.surfaces.length - SURFACES.length);
    this.tires = world.tires;
    this.origin.z = world.planeHeight;
    const hasMeshes = world.meshes.length > 0;
    this.hasTerrain = hasMeshes || !world.hasPlane;
    this.top = world.top;
    this.caster = new RayCaster(world);
    this.meshWheel = hasMeshes ? new MeshWheel(new WheelSearch(this.caster.searches)) : undefined;
    this.meshCollider = hasMeshes ? new MeshCollider(world, this.caster.searches) : undefined;
  }

  /** Gives the track's own surfaces a car's values. What the car does not list is like its tarmac. */
  nameSurfaces(spec: CommonSpec): void {
    for (const [index, name] of this.world.surfaces.entries()) {
      const [grip, drag, roughness] = SURFACE_TABLES.map((table) => surfaceValue(spec, table, name));
      this.surfaces.set(index, grip, drag, roughness);
    }
  }

  override surfaceAt(point: Vector3): number {
    const { world, ray } = this;
    if (!world.hasMeshSurfaces) return world.surfaceAt(point);
    ray.origin.copy(point);
    ray.direction.z = -1;
    ray.length = SURFACE_DEPTH;
    return this.caster.cast(ray) ? ray.surface : world.surfaceAt(point);
  }

  override reliefAt(x: number, y: number): number {
    const open = this.incline.heightAt(x, 0);
    const near = this.near.subarray(0, this.nearCount);
    return near.reduce(
      (highest, index) => Math.max(highest, this.world.shapes[index].heightAt(x, y) - open),
      0,
    );
  }

  override isLevelNearby(): boolean {
    return this.nearCount === 0 && !this.hasTerrain && super.isLevelNearby();
  }

  override castRay(ray: Ray): boolean {
    return this.caster.cast(ray);
  }

  override broadPhase({ position }: RigidBody, { reach }: Hull): void {
    const { region } = this;
    const { shapes, shapeGrid } = this.world;
    const { searches } = this.caster;
    this.fallen = position.z < this.world.bottom;
    for (let i = 0; i < searches.length; i++) {
      this.ball.center.copy(position);
      this.ball.radius = reach;
      searches[i].surround(this.ball);
    }
    if (shapes.length === 0) return;
    region.minX = position.x - reach;
    region.maxX = position.x + reach;
    region.minY = position.y - reach;
    region.maxY = position.y + reach;
    this.nearCount = shapeGrid.search(region);
    for (let i = 0; i < this.nearCount; i++) this.near[i] = shapeGrid.found[i];
  }

  override castWheels(body: RigidBody, struts: readonly Strut[]): void {
    if (this.world.hasPlane) super.castWheels(body, struts);
    if (!this.varied && this.nearCount === 0 && !this.hasTerrain) return;
    for (let index = 0; index < struts.length; index++) this.castOnSolids(body, struts[index]);
  }

  override collide(body: RigidBody, hull: Hull, struts: readonly Strut[]): void {
    const { world } = this;
    if (world.hasPlane) super.collide(body, hull, struts);
    for (let i = 0; i < this.nearCount; i++)
      this.collideShape(world.shapes[this.near[i]], body, hull, struts);
    if (this.walls !== undefined && !world.hasRoadMesh) this.collideWalls(this.walls, body, hull);
    this.meshCollider?.collide(body, hull, struts);
  }

  /** Rests the wheel on any shape or triangle that is higher than the open ground, and finds its surface. */
  private castOnSolids(body: RigidBody, strut: Strut): void {
    const { world, point, material } = this;
    material.surface = GROUND_SURFACE;
    for (let i = 0; i < this.nearCount; i++) {
      const shape = world.shapes[this.near[i]];
      if (this.collider.castWheel(shape, body, strut)) material.surface = shape.surface;
    }
    const triangle = this.meshWheel?.cast(body, strut);
    point.copy(strut.mount).z += strut.lift - strut.discRadius - strut.shoulder;
    strut.surface = world.surfaceOn(triangle ?? material, body.frame.toWorld(point).add(body.position));
  }

  private collideShape(shape: Shape, body: RigidBody, hull: Hull, struts: readonly Strut[]): void {
    const { point, up, collider } = this;
    point.clear().z = shape.top;
    if (!hull.clears(this.plane.through(point, up, body).findApproach(up, body))) {
      hull.setSurface(shape.surface >= 0 ? shape.surface : this.world.surfaceAt(body.position));
      collider.collideHull(shape, body, hull);
    }
    for (let index = 0; index < struts.length; index++)
      collider.collideWheel(shape, body, hull, struts[index]);
  }

  /** A flat road's walls have no top and no friction. */
  private collideWalls(walls: Walls, body: RigidBody, hull: Hull): void {
    const { edge, point, inward } = this;
    edge.x = body.position.x;
    edge.y = body.position.y;
    walls.locate(edge);
    // A car outside the walls was put there, and is left alone.
    if (edge.outside < -hull.reach || edge.outside > hull.radius) return;
    for (let probe = 0; probe < hull.probes.length; probe++) {
      const contact = hull.candidateAt(probe);
      body.frame.toWorld(point.copy(contact.center)).add(body.position);
      edge.x = point.x;
      edge.y = point.y;
      walls.locate(edge);
      if (!(Math.abs(edge.outside) < hull.reach)) continue;
      inward.x = edge.normalX;
      inward.y = edge.normalY;
      point.x += inward.x * edge.outside;
      point.y += inward.y * edge.outside;
      contact.setPlane(this.plane.through(point, inward, body));
      contact.friction = 0;
      hull.addCandidate(body);
    }
  }
}
