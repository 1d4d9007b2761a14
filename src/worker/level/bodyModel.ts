import type { OutsideFile } from "../../formats/car-model/outside.ts";
import type { Layout } from "../../formats/car-model/wheels.ts";
import type { Diagnostic } from "../../formats/diagnostic.ts";
import type { Look, Picture } from "./scenery.ts";

/** A body or a wheel, where it stands in its model. */
export interface BodyMesh {
  positions: Float32Array;
  normals: Float32Array;
  uvs: Float32Array;
  /** Red, green and blue. */
  colors: Float32Array;
  indices: Uint32Array;
  /** Stretches of `indices`, each with an index into `BodyModel.looks`. */
  groups: { start: number; count: number; materialIndex: number }[];
}

/** A car's model as it is drawn: in glTF's axes and the file's own unit. */
export interface BodyModel extends Layout {
  body: BodyMesh;
  /** In the order of `wheels`. */
  wheelMeshes: BodyMesh[];
  /** A look is `flat` if some of its triangles have no normals. */
  looks: (Look & { flat: boolean })[];
  pictures: Picture[];
  files: readonly OutsideFile[];
  warnings: Diagnostic[];
}

/** A model's file, and the textures and data that came with it. */
export interface ModelFiles {
  readonly model: File;
  readonly others: readonly File[];
}

/** A drop loses its folders, and Windows minds no case, so a file is known by its name alone. */
export const isFileAt = (path: string, name: string): boolean =>
  `/${path}`.toLowerCase().normalize().endsWith(`/${name}`.toLowerCase().normalize());

/** The first that came, of those with the name that the model gives. */
export const fileAt = (path: string, { others }: ModelFiles): File | undefined =>
  others.find(({ name }) => isFileAt(path, name));
