import { itemOf, keyOf, pathOf } from "../../../schema/key.ts";
import type { FeelSlider, Model } from "../../../schema/models/model.ts";
import type { Param } from "../../../schema/param.ts";
import { paramAt } from "../../../schema/resolve.ts";
import { paramsWith } from "../../../schema/spec.ts";
import { SURFACE_TABLES, type Surface } from "../../../schema/surfaces.ts";
import { capitalized } from "../../plumbing/words.ts";
import { axleName, FIRST_FURTHER_AXLE } from "../../state/store/axles.ts";

/** One control: a key of the file, or a feel slider that moves several. */
export interface Row {
  readonly key: string;
  readonly label: string;
  readonly param: Param;
  readonly feel?: FeelSlider;
}

export interface Section {
  readonly title: string;
  readonly rows: readonly Row[];
  /** The table whose front and rear can be linked. */
  readonly axleTable?: string;
  /** On a further axle's first folder: its index in the file's list. */
  readonly furtherAxle?: number;
}

const AXLE = /^(\w+)\.(front|rear)\.(\w+)$/;

/** The same key on the other axle. */
export function mirrorOf(key: string): { table: string; key: string } | undefined {
  const [, table, axle, name] = AXLE.exec(key) ?? [];
  return table ? { table, key: `${table}.${axle === "front" ? "rear" : "front"}.${name}` } : undefined;
}

function furtherAxleOf(key: string): string | undefined {
  const item = itemOf(key);
  return item && axleName(FIRST_FURTHER_AXLE + item.index).toLowerCase();
}

/** A label that makes sense away from its table. */
export function fullLabel(key: string, { label }: { label: string }): string {
  const axle = AXLE.exec(key)?.[2] ?? furtherAxleOf(key);
  return axle && !label.toLowerCase().includes(axle)
    ? `${capitalized(axle)} ${label[0].toLowerCase()}${label.slice(1)}`
    : label;
}

function rowOf(model: Model, key: string): Row[] {
  const feel = model.feel[key];
  const param = feel ? { ...feel, default: 0 } : paramAt(model, key);
  return param ? [{ key, label: fullLabel(key, param), param, feel }] : [];
}

export const firstRows = (model: Model): Row[] => model.firstSliders.flatMap((key) => rowOf(model, key));

const TITLES: Record<string, string> = {
  carparams: "Carvatar",
  carbody: "Body",
  raycast: "Script and body",
  "raycast.front": "Front wheels",
  "raycast.rear": "Rear wheels",
  "raycast.center_of_mass": "Centre of mass",
  "raycast.project": "Project settings",
  ride: "Hills and walls",
  air: "Jumps and flight",
  surfaces: "Surface grip",
  surface_drag: "Surface drag",
  surface_roughness: "Surface roughness",
  "": "Simulation",
};

/** These follow the model's own tables, in this order. */
const LAST_TABLES = ["input", "ride", "air", "nitro", ...SURFACE_TABLES, ""];

export const isLastSection = ({ rows }: Section): boolean => LAST_TABLES.includes(tableOf(rows[0].key));

// `keyOf` would put quotes round `axle[1]`.
const tableOf = (key: string): string =>
  itemOf(key) ? key.slice(0, key.lastIndexOf(".")) : keyOf(pathOf(key).slice(0, -1));

function titleOf(table: string): string {
  const axle = furtherAxleOf(table);
  if (axle) return capitalized([axle, ...table.split(".").slice(1)].join(" "));
  return (
    TITLES[table] ??
    capitalized(table.replace("raycast.", "").replace("_", " ").split(".").reverse().join(" "))
  );
}

/** Every slider, by the table that it has in the file. `surfaces` are those besides the standard ones. */
export function sectionsOf(model: Model, surfaces: readonly Surface[] = []): Section[] {
  const tables = new Map<string, Row[]>();
  for (const key of paramsWith(model, surfaces).keys()) {
    const table = tableOf(key);
    tables.set(table, [...(tables.get(table) ?? []), ...rowOf(model, key)]);
  }
  const moreFeel = Object.keys(model.feel).filter((key) => !model.firstSliders.includes(key));
  const sections = [...tables]
    .sort(([a], [b]) => LAST_TABLES.indexOf(a) - LAST_TABLES.indexOf(b))
    .map(([table, rows]) => ({
      title: titleOf(table),
      rows,
      axleTable: mirrorOf(rows[0].key)?.table,
      furtherAxle: table.includes(".") ? undefined : itemOf(table)?.index,
    }));
  const feel = { title: "More feel", rows: moreFeel.flatMap((key) => rowOf(model, key)) };
  return moreFeel.length > 0 ? [feel, ...sections] : sections;
}

/** The rows whose label or key has every word; failing any, those whose help has. */
export function findRows(model: Model, query: string, surfaces: readonly Surface[] = []): Row[] {
  const words = query.toLowerCase().split(/\s+/);
  const all = [...Object.keys(model.feel), ...paramsWith(model, surfaces).keys()].flatMap((key) =>
    rowOf(model, key),
  );
  const having = (textOf: (row: Row) => string): Row[] =>
    all.filter((row) => words.every((word) => textOf(row).toLowerCase().includes(word)));
  const named = having(({ label, key }) => `${label} ${key}`);
  return named.length > 0 ? named : having(({ param }) => param.help);
}
