import type { Triple } from "../../schema/param.ts";
import type { MeshSpec } from "../../tracks/track.ts";
import { writeKey, writeValue } from "../toml/literal.ts";

const listLines = (key: string, items: readonly Triple[], write: (item: Triple) => string): string[] => [
  `${key} = [`,
  ...items.map((item) => `  ${write(item)},`),
  "]",
];

/** A mesh's table in a track file. A level is named, and stays in its own file. */
export function meshLines(mesh: MeshSpec): string[] {
  const head = ["[[mesh]]", ...(mesh.surface === undefined ? [] : [`surface = ${writeValue(mesh.surface)}`])];
  if (!("file" in mesh)) {
    return [
      ...head,
      ...listLines("vertices", mesh.vertices, writeValue),
      ...listLines("triangles", mesh.triangles, (corners) => `[${corners.join(", ")}]`),
    ];
  }
  return [
    ...head,
    `file = ${writeValue(mesh.file)}`,
    `scale = ${writeValue(mesh.scale)}`,
    ...Object.entries(mesh.materials).map(
      ([name, surface]) => `${writeKey(["materials", name])} = ${writeValue(surface)}`,
    ),
  ];
}
