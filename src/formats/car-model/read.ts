import type { Document } from "@gltf-transform/core";
import { type Diagnostic, excerpt, fileWarner } from "../diagnostic.ts";
import { orDamaged, readContainer, refuse } from "../level/container.ts";
import { decode } from "../level/decode.ts";
import { checkData, checkVersion, unknownExtensionOf } from "../level/validate.ts";
import { checkCarModelSize, MAX_TRIANGLES, tooManyTriangles } from "../limits.ts";
import { type FlatModel, flatten } from "./flatten.ts";
import { type OutsideFile, type ReadFile, readOutside } from "./outside.ts";
import { sizeOf } from "./pieces.ts";
import { shownSceneOf } from "./shown.ts";
import { BODY, type FoundWheels, findWheels, LEFT_OUT } from "./wheels.ts";

export interface CarModelOptions {
  readonly file: string;
  /** Without it, every other file that the model names is missing. */
  readonly readFile?: ReadFile;
}

export interface CarModel extends FoundWheels {
  readonly mesh: FlatModel;
  /** How many collision meshes are left out. */
  readonly colliders: number;
  /** The other files that it names. A missing one is a texture, and is not among the warnings. */
  readonly files: readonly OutsideFile[];
  readonly warnings: readonly Diagnostic[];
}

/** Of its length. */
const THINNEST = 1e-6;

async function read(bytes: Uint8Array, { file, readFile }: CarModelOptions): Promise<CarModel> {
  const warnings: Diagnostic[] = [];
  const warn = fileWarner(file, (warning) => warnings.push(warning));
  checkCarModelSize(bytes.length, file);
  const own = readContainer(bytes, file);
  checkVersion(own.json, file);
  const unknown = unknownExtensionOf(own.json);
  if (unknown)
    warn(`the model needs the glTF extension ${excerpt(unknown)}, which is not read, so it may look wrong`);
  const scene = shownSceneOf(own.json, file);
  const triangles = scene.objects.reduce((sum, object) => sum + object.triangles, 0);
  if (triangles === 0) refuse(file, "the model has no triangles; export it with its meshes");
  if (triangles > MAX_TRIANGLES) refuse(file, `${tooManyTriangles("the model has", triangles)}; simplify it`);
  const { container, files } = await readOutside(own, scene.objects, { file, size: bytes.length, readFile });
  checkData(container, file);
  const used = new Set(scene.objects.map(({ mesh }) => mesh));
  const document = await decode(container, used, "textures").catch((): Promise<Document> => {
    warn("the model's textures cannot be read, so it is drawn without them");
    return decode(container, used, "colours");
  });
  const mesh = flatten(container.json, document, scene, file);
  const size = sizeOf(mesh.positions, mesh.corners);
  if (!(Math.min(...size) > THINNEST * Math.max(...size)))
    refuse(file, "the model is flat; check that its objects' scales are not 0");
  const found = findWheels(mesh);
  // A model of nothing but a wheel or two shows those.
  if (found.wheels.length === 0 && !found.owners.includes(BODY)) found.owners.fill(BODY);
  if (found.owners.includes(LEFT_OUT))
    warn("the model's wheels do not stand in pairs on two axles, so plain wheels take their place");
  return { ...found, mesh, colliders: scene.colliders, files, warnings };
}

/** Decodes a car's glTF model, and finds its wheels. Throws a `FileError`. */
export const readCarModel = (bytes: Uint8Array, options: CarModelOptions): Promise<CarModel> =>
  orDamaged(options.file, read(bytes, options));
