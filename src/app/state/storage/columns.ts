// The corrections to a log's columns, kept for the next file that has the same columns.
import * as v from "valibot";
import { COLUMN_NAMES, type Corrections } from "../../../formats/log/corrections.ts";
import type { LogHeader } from "../../../formats/log/header.ts";
import { localEntry } from "./localEntry.ts";

const MOST_LAYOUTS = 8;

const Correction = v.object({
  cell: v.optional(v.number()),
  unit: v.optional(v.string()),
  sign: v.optional(v.picklist([1, -1])),
});
const StoredColumns = v.object({
  /** The newest first. */
  layouts: v.array(
    v.object({ columns: v.string(), corrections: v.record(v.picklist(COLUMN_NAMES), Correction) }),
  ),
});

const stored = localEntry("gripbench:columns", StoredColumns);

const layoutOf = ({ columns }: LogHeader): string =>
  columns.map(({ cell, header, unit }) => `${cell} ${header} ${unit}`).join("\n");

export function savedCorrections(header: LogHeader): Corrections {
  const layout = layoutOf(header);
  return stored.read()?.layouts.find(({ columns }) => columns === layout)?.corrections ?? {};
}

export function saveCorrections(header: LogHeader, corrections: Corrections): void {
  const columns = layoutOf(header);
  const own = Object.keys(corrections).length > 0 ? [{ columns, corrections }] : [];
  const others = stored.read()?.layouts.filter((layout) => layout.columns !== columns) ?? [];
  stored.write({ layouts: [...own, ...others].slice(0, MOST_LAYOUTS) });
}
