import { baseName } from "../../../formats/file-name.ts";
import { levelOf } from "../../../worker/level/loaded.ts";
import type { TrackDocument } from "../store/types.ts";
import { withLevelFile } from "./levelText.ts";

/** A track's text and its levels by name, to lie side by side in one folder, as downloads do. */
export function sideBySide({ text: source, spec }: TrackDocument): {
  text: string;
  levels: Map<string, Blob>;
} {
  let text = source;
  const levels = new Map<string, Blob>();
  for (const [index, mesh] of spec.mesh?.entries() ?? []) {
    const bytes = "file" in mesh && levelOf(mesh.geometry)?.bytes;
    if (!bytes) continue;
    let name = baseName(mesh.file);
    while ((levels.get(name) ?? bytes) !== bytes) name = `${index + 1}-${name}`;
    levels.set(name, bytes);
    if (name !== mesh.file) text = withLevelFile(text, index, name);
  }
  return { text, levels };
}
