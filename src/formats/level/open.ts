import type { Accessor, Document, Mesh } from "@gltf-transform/core";
import crc32 from "crc-32";
import { excerpt, fileWarner, type Warn } from "../diagnostic.ts";
import { MAX_TRIANGLES, tooManyTriangles } from "../limits.ts";
import { isHidden } from "./colliders.ts";
import { type Container, orDamaged, readContainer, refuse } from "./container.ts";
import { decode, isOutside, type Looks } from "./decode.ts";
import { gather } from "./geometry.ts";
import type { LevelOptions, OpenedLevel, PlacedMesh } from "./opened.ts";
import { matricesOf, objectsOf, type SceneObject } from "./scene.ts";
import { lackGround, type Solids, solidsByName, unmarkedOf, withUnmarked } from "./solid.ts";
import { checkData, checkVersion, unknownExtensionOf } from "./validate.ts";

/** With the scenery, which is only drawn. */
const MOST_IN_ALL = 5 * MAX_TRIANGLES;

const trianglesIn = (objects: readonly SceneObject[]): number =>
  objects.reduce((sum, each) => sum + each.triangles, 0);

function checkCounts(objects: readonly SceneObject[], solids: Solids, file: string): void {
  const [solid, all] = [trianglesIn(solids.objects), trianglesIn(objects)];
  if (solid === 0)
    refuse(
      file,
      "the level has no triangles to drive on; export it with its meshes, and check that they have faces",
    );
  if (solid > MAX_TRIANGLES) {
    refuse(
      file,
      `${tooManyTriangles("the level has", solid)}; simplify it, or name simpler meshes as its colliders`,
    );
  }
  if (all > MOST_IN_ALL) {
    const [has, limit] = [all, MOST_IN_ALL].map((count) => count.toLocaleString("en"));
    refuse(file, `with its scenery the level has ${has} triangles, and the limit for that is ${limit}`);
  }
}

/** A fault in a texture costs the level its textures, and no more. */
async function decodeLooks(
  container: Container,
  used: ReadonlySet<number>,
  looks: Looks,
  warn: Warn,
): Promise<Document> {
  if (looks !== "textures") return decode(container, used, looks);
  const outside = container.json.images?.find(isOutside);
  try {
    const document = await decode(container, used, looks);
    if (outside)
      warn(
        `a texture is not in the file, ${excerpt(outside.uri ?? "")}, so it is not drawn; export the level with its images embedded`,
      );
    return document;
  } catch {
    const document = await decode(container, used, "colours");
    warn("the level's textures cannot be read, so it is drawn without them");
    return document;
  }
}

async function open(
  bytes: Uint8Array,
  file: string,
  options: LevelOptions,
  looks: Looks,
): Promise<OpenedLevel> {
  const warn = fileWarner(file, options.onWarning);
  const container = readContainer(bytes, file);
  checkVersion(container.json, file);
  const unknown = unknownExtensionOf(container.json);
  if (unknown) refuse(file, `the level needs the glTF extension ${excerpt(unknown)}; export it without`);
  const objects = objectsOf(container.json, file);
  let solids = solidsByName(objects);
  checkCounts(objects, solids, file);
  checkData(container, file);
  options.onProgress?.(0.1);
  const root = (
    await decodeLooks(container, new Set(objects.map(({ mesh }) => mesh)), looks, warn)
  ).getRoot();
  options.onProgress?.(0.6);

  const [meshes, accessors]: [Mesh[], Accessor[]] = [root.listMeshes(), root.listAccessors()];
  const place = (object: SceneObject): Omit<PlacedMesh, "isSolid"> => ({
    name: object.name,
    mesh: meshes[object.mesh],
    matrices: matricesOf(object, accessors),
    isDrawn: object.isVisible && !isHidden(object.mark),
  });
  const id = `${bytes.length.toString(16)}-${(crc32.buf(bytes) >>> 0).toString(16)}`;
  const unmarked = unmarkedOf(objects);
  const hasScenery = unmarked.length > 0 && !solids.objects.includes(unmarked[0]);
  const mayBeSolid = hasScenery && trianglesIn([...solids.objects, ...unmarked]) <= MAX_TRIANGLES;
  const level = { id, file };
  if (
    mayBeSolid &&
    lackGround(gather(level, solids.objects.map(place)), () => gather(level, unmarked.map(place)))
  ) {
    solids = withUnmarked(objects, "the level's colliders give no ground to drive on");
  }
  if (solids.warning) warn(solids.warning);
  const solid = new Set(solids.objects);
  return { ...level, placed: objects.map((object) => ({ ...place(object), isSolid: solid.has(object) })) };
}

/** Decodes a glTF level, and finds where its meshes stand. It asks for no other file. Throws a `FileError`. */
export async function openLevel(
  bytes: Uint8Array,
  options: LevelOptions = {},
  looks: Looks = "textures",
): Promise<OpenedLevel> {
  const { file = "level.glb" } = options;
  return orDamaged(file, open(bytes, file, options, looks));
}
