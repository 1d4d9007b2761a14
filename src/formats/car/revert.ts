import { removeValue, setValue } from "../toml/edit.ts";
import { lineEnd, lineStart, splice } from "../toml/lines.ts";
import { entriesOf, entryToward, type Path, sectionsOf } from "../toml/outline.ts";
import type { Changes } from "./changes.ts";
import { editCar } from "./edit.ts";
import { withAxleTables } from "./edit-axles.ts";
import { pathInFile } from "./keys.ts";

const samePath = (one: Path, other: Path): boolean => one.join(".") === other.join(".");

/** Takes away a table's header, with the empty line above it, if the table holds no key and no comment. */
function removeEmptyTable(text: string, table: Path): string {
  const sections = sectionsOf(text);
  const index = sections.findIndex(({ path }) => samePath(path, table));
  // Without an axle's header, those after it would be counted otherwise.
  if (index < 1 || typeof table.at(-1) === "number") return text;
  const { start, headerEnd } = sections[index];
  if (text.slice(headerEnd, sections[index + 1]?.start).trim() !== "") return text;
  const from = lineStart(text, start);
  const gap = /\n(\r?\n)$/.exec(text.slice(0, from))?.[1].length ?? 0;
  const end = lineEnd(text, headerEnd);
  return splice(text, from - gap, end + (text.startsWith("\r\n", end) ? 2 : 1));
}

/**
 * Takes keys back to the values that an `earlier` text of the car gives them, spelt as they are there. A key that
 * it does not state is removed. Comments and all other keys stay.
 */
export function revertKeys(text: string, values: Changes, earlier: string): string {
  const sections = sectionsOf(earlier);
  const sized = withAxleTables(text, values, "car.toml");
  return Object.entries(sized.left).reduce((edited, [key, value]) => {
    const path = pathInFile(key);
    const entry = entryToward(earlier, entriesOf(sections), path);
    if (entry?.path.length !== path.length) {
      const [without, table] = [removeValue(edited, path), path.slice(0, -1)];
      return sections.some((section) => samePath(section.path, table))
        ? without
        : removeEmptyTable(without, table);
    }
    // A list is changed item by item, which keeps the comments inside it.
    if (Array.isArray(value)) return editCar(edited, { [key]: value });
    return setValue(edited, path, earlier.slice(entry.valueStart, entry.end));
  }, sized.text);
}
