import type { FlatModel, Source } from "../../formats/car-model/flatten.ts";
import type { CarModel } from "../../formats/car-model/read.ts";
import { BODY } from "../../formats/car-model/wheels.ts";
import { floatsOf } from "../../formats/level/vertices.ts";
import { uvsOf } from "./batches.ts";
import type { BodyMesh, BodyModel } from "./bodyModel.ts";
import { Looks } from "./looks.ts";
import { SubmeshCutter } from "./submesh.ts";

type Attributes = Omit<BodyMesh, "indices" | "groups">;
/** The corners of a body's or a wheel's triangles, by their look. */
type CornersByLook = Map<number, number[]>;

function attributesOf({ positions, normals, runs }: FlatModel): Attributes {
  const uvs = new Float32Array((2 * positions.length) / 3);
  const colors = new Float32Array(positions.length).fill(1);
  for (const { source, firstVertex } of runs) {
    const { primitive, vertices } = source;
    const painted = primitive.getAttribute("COLOR_0");
    uvs.set(uvsOf(primitive, vertices) ?? [], 2 * firstVertex);
    if (painted) colors.set(floatsOf(painted, 3, vertices), 3 * firstVertex);
  }
  return { positions, normals, uvs, colors };
}

function meshOf(all: Attributes, byLook: CornersByLook, cutter: SubmeshCutter): BodyMesh {
  const groups: BodyMesh["groups"] = [];
  let start = 0;
  for (const [materialIndex, { length: count }] of byLook) {
    groups.push({ start, count, materialIndex });
    start += count;
  }
  const { indices, pick } = cutter.cut(new Uint32Array([...byLook.values()].flat()));
  const { positions, normals, uvs, colors } = all;
  return {
    positions: pick(positions, 3),
    normals: pick(normals, 3),
    uvs: pick(uvs, 2),
    colors: pick(colors, 3),
    indices,
    groups,
  };
}

/** Parts a model into its body and its wheels, each with one draw call for a material. */
export async function buildBody(model: CarModel, file: string): Promise<BodyModel> {
  const { mesh, owners, wheels, size, frame, files } = model;
  const looks = new Looks();
  const lookOf = new Map<Source, number>();
  const flat = new Set<number>();
  const body: CornersByLook = new Map();
  const byWheel = wheels.map((): CornersByLook => new Map());
  for (const { source, firstCorner } of mesh.runs) {
    const look = lookOf.get(source) ?? (await looks.indexOf(source.primitive.getMaterial()));
    lookOf.set(source, look);
    if (!source.normals) flat.add(look);
    for (let at = firstCorner; at < firstCorner + source.corners.length; at += 3) {
      const owner = owners[mesh.corners[at]];
      const byLook = owner === BODY ? body : byWheel[owner];
      if (byLook && !byLook.has(look)) byLook.set(look, []);
      byLook?.get(look)?.push(mesh.corners[at], mesh.corners[at + 1], mesh.corners[at + 2]);
    }
  }
  const [attributes, cutter] = [attributesOf(mesh), new SubmeshCutter(owners.length)];
  return {
    size,
    frame,
    wheels,
    files,
    body: meshOf(attributes, body, cutter),
    wheelMeshes: byWheel.map((byLook) => meshOf(attributes, byLook, cutter)),
    looks: looks.looks.map((look, index) => ({ ...look, flat: flat.has(index) })),
    pictures: looks.pictures,
    warnings: [...model.warnings, ...looks.warningsFor(file)],
  };
}
