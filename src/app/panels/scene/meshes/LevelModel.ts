import {
  BufferAttribute,
  BufferGeometry,
  Color,
  DoubleSide,
  FrontSide,
  Group,
  InstancedBufferAttribute,
  InstancedMesh,
  type Material,
  Matrix4,
  Mesh,
  MeshBasicMaterial,
  MeshLambertMaterial,
  Sphere,
  type Texture,
  Vector3,
} from "three";
import type { Scenery, Tile } from "../../../../worker/level/scenery.ts";
import { textureOf } from "../drawing/textureOf.ts";
import { griddedMaterial, withGrid } from "./griddedMaterial.ts";

/** What goes to the GPU for one picture. More would hold up the page, bytes. */
const UPLOAD = 8e6;
/** A new shader takes about as long as this many bytes. */
const NEW_MATERIAL = UPLOAD / 8;
const BLANK = new Color("#59616e");
/** Our x, y and z are glTF's −z, −x and y. */
const FROM_GLTF = new Matrix4(0, 0, -1, 0, -1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 0, 1);

function geometryOf({ positions, normals, uvs, colors, indices }: Tile): BufferGeometry {
  const geometry = new BufferGeometry().setIndex(new BufferAttribute(indices, 1));
  geometry.setAttribute("position", new BufferAttribute(positions, 3));
  if (normals) geometry.setAttribute("normal", new BufferAttribute(normals, 3));
  if (uvs) geometry.setAttribute("uv", new BufferAttribute(uvs, 2));
  if (colors) geometry.setAttribute("color", new BufferAttribute(colors, 4));
  return geometry;
}

/** A level's scenery as three's objects, in our axes. It comes into the picture a part at a time. */
export class LevelModel {
  readonly group = new Group();
  private readonly scenery: Scenery;
  private readonly meshes: Mesh[] = [];
  private readonly materials = new Map<string, Material>();
  private readonly textures = new Map<number, Texture>();
  /** Bytes that the next picture sends to the GPU. */
  private upload = 0;

  constructor(scenery: Scenery) {
    this.scenery = scenery;
    this.group.quaternion.setFromRotationMatrix(FROM_GLTF);
  }

  /** Adds as many tiles as one picture can take. Returns whether more are to come. */
  grow(): boolean {
    const { tiles } = this.scenery;
    this.upload = 0;
    while (this.meshes.length < tiles.length && this.upload < UPLOAD) this.add(tiles[this.meshes.length]);
    return this.meshes.length < tiles.length;
  }

  dispose(): void {
    for (const mesh of this.meshes) {
      mesh.geometry.dispose();
      if (mesh instanceof InstancedMesh) mesh.dispose();
    }
    for (const resource of [...this.materials.values(), ...this.textures.values()]) resource.dispose();
  }

  private add(tile: Tile): void {
    const { instances, center, radius } = tile;
    const [geometry, material] = [geometryOf(tile), this.materialOf(tile)];
    geometry.boundingSphere = new Sphere(new Vector3(...center), radius);
    const mesh = instances
      ? Object.assign(new InstancedMesh(geometry, material, 0), {
          count: instances.length / 16,
          instanceMatrix: new InstancedBufferAttribute(instances, 16),
          boundingSphere: geometry.boundingSphere,
        })
      : new Mesh(geometry, material);
    // Drawn once wherever it is, or a turn of the camera could send all that it had not seen at once.
    mesh.frustumCulled = false;
    mesh.onAfterRender = () => {
      mesh.frustumCulled = true;
    };
    for (const array of Object.values(tile)) if (ArrayBuffer.isView(array)) this.upload += array.byteLength;
    this.meshes.push(mesh);
    this.group.add(mesh);
  }

  private materialOf(tile: Tile): Material {
    const key = [tile.look, !tile.normals, !tile.uvs, !tile.colors].join();
    if (!this.materials.has(key)) this.upload += NEW_MATERIAL;
    const material = this.materials.get(key) ?? this.newMaterial(tile);
    this.materials.set(key, material);
    return material;
  }

  /** Physically based materials are slow without a GPU, and black without an environment to reflect. */
  private newMaterial({ look, normals, uvs, colors }: Tile): Material {
    // Plain grey would give no sense of speed.
    if (this.scenery.looks[look].blank && !colors) return griddedMaterial(BLANK);
    const { color, emissive, opacity, blended, alphaCutoff, doubleSided, unlit, picture } =
      this.scenery.looks[look];
    const common = {
      color: new Color().fromArray(color),
      map: picture !== undefined && uvs ? this.textureAt(picture) : null,
      vertexColors: colors !== undefined,
      opacity,
      transparent: blended,
      depthWrite: !blended,
      alphaTest: alphaCutoff,
      side: doubleSided ? DoubleSide : FrontSide,
      // A floor that lies on the open ground covers it.
      polygonOffset: true,
      polygonOffsetUnits: -2,
    };
    if (unlit) return new MeshBasicMaterial(common);
    const shaded = new MeshLambertMaterial({
      ...common,
      emissive: new Color().fromArray(emissive),
      flatShading: !normals,
    });
    // A level that is blocked out in plain colours would give no sense of speed either.
    return this.scenery.pictures.length === 0 && !colors ? withGrid(shaded) : shaded;
  }

  private textureAt(place: number): Texture {
    const picture = this.scenery.pictures[place];
    const texture = this.textures.get(place) ?? textureOf(picture);
    if (!this.textures.has(place)) this.upload += 4 * picture.image.width * picture.image.height;
    this.textures.set(place, texture);
    return texture;
  }
}
