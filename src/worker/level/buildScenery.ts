import type { Mesh } from "@gltf-transform/core";
import { Matrix4 } from "three";
import type { Diagnostic } from "../../formats/diagnostic.ts";
import type { OpenedLevel } from "../../formats/level/opened.ts";
import { batchOf, instanced, joined, kindOf, placed } from "./batches.ts";
import { Looks } from "./looks.ts";
import type { Scenery } from "./scenery.ts";
import { type Batch, tilesOf } from "./tiles.ts";

/** Copies that come to fewer triangles than this are cheaper joined to their neighbours than drawn by themselves. */
const WORTH_INSTANCING = 2000;

/** Where each mesh is drawn. A level of nothing but colliders shows those. */
function copiesOf({ placed: all }: OpenedLevel): Map<Mesh, Matrix4[]> {
  const drawn = all.filter(({ isDrawn }) => isDrawn);
  const copies = new Map<Mesh, Matrix4[]>();
  for (const { mesh, matrices } of drawn.length > 0 ? drawn : all) {
    const list = copies.get(mesh) ?? [];
    for (let at = 0; at < matrices.length; at += 16) list.push(new Matrix4().fromArray(matrices, at));
    copies.set(mesh, list);
  }
  return copies;
}

/** What is to be drawn of a level, in few draw calls. `onProgress` takes a share of the work. */
export async function buildScenery(
  level: OpenedLevel,
  onProgress: (share: number) => void,
  onWarning: (warning: Diagnostic) => void,
): Promise<Scenery> {
  const looks = new Looks();
  const batches: Batch[] = [];
  const toJoin = new Map<string, Batch[]>();
  const copies = [...copiesOf(level)];
  for (const [done, [mesh, matrices]] of copies.entries()) {
    for (const primitive of mesh.listPrimitives()) {
      const batch = batchOf(primitive, await looks.indexOf(primitive.getMaterial()));
      if (!batch) continue;
      if (matrices.length > 1 && (matrices.length * batch.indices.length) / 3 >= WORTH_INSTANCING) {
        batches.push(...instanced(batch, matrices));
        continue;
      }
      const alike = toJoin.get(kindOf(batch)) ?? [];
      for (const matrix of matrices) alike.push(placed(batch, matrix));
      if (alike.length > 0) toJoin.set(kindOf(batch), alike);
    }
    onProgress((0.5 * (done + 1)) / copies.length);
  }
  for (const warning of looks.warningsFor(level.file)) onWarning(warning);
  const tiles = [...batches, ...[...toJoin.values()].map(joined)].flatMap(tilesOf);
  return { looks: looks.looks, pictures: looks.pictures, tiles };
}
