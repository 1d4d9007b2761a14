import { rounded } from "../../../schema/digits.ts";
import {
  isNumberParam,
  type NumberParam,
  type Param,
  type ParamValue,
  type Row,
} from "../../../schema/param.ts";
import { valueProblem } from "../../../schema/validate.ts";

/** Files hold m/s, and the screen shows km/h. */
export const screenUnit = (unit: string): { unit: string; factor: number } =>
  unit === "m/s" ? { unit: "km/h", factor: 3.6 } : { unit, factor: 1 };

/** Four figures, and every whole digit up to seven. */
export function formatNumber(value: number): string {
  const size = Math.abs(value);
  if (size >= 1e7 || (size < 1e-4 && size > 0)) return rounded(value, 4).toExponential();
  return String(size >= 1000 ? Math.round(value) : rounded(value, 4));
}

export function formatQuantity(value: number, fileUnit: string): string {
  const { unit, factor } = screenUnit(fileUnit);
  return `${formatNumber(value * factor)}${unit === "" || unit === "°" ? "" : " "}${unit}`;
}

/** The first of two values that share a unit, as in "80 → 95 km/h". A degree sign stays on both. */
export const formatBeforeUnit = (value: number, fileUnit: string): string =>
  formatQuantity(value, fileUnit).split(" ")[0];

export function formatValue(param: Param | undefined, value: ParamValue): string {
  if (typeof value === "number")
    return formatQuantity(value, param && isNumberParam(param) ? param.unit : "");
  if (typeof value === "boolean") return value ? "on" : "off";
  if (typeof value === "string") return value;
  if (value.length === 0) return "none";
  const units = param?.kind === "points" ? param.units : undefined;
  if (!units) return JSON.stringify(value).replaceAll(",", ", ");
  return (value as readonly Row[])
    .map((point) => point.map((number, axis) => formatQuantity(number, units[axis])).join(", "))
    .join("; ");
}

/** What the user typed, in the file's unit; or why it is no number. */
export function parseTyped(typed: string, fileUnit: string): number | string {
  const { unit, factor } = screenUnit(fileUnit);
  const text = typed.trim().replace("−", "-");
  const bare = unit !== "" && text.endsWith(unit) ? text.slice(0, -unit.length) : text;
  const value = bare.trim() === "" ? Number.NaN : Number(bare);
  if (Number.isFinite(value)) return factor === 1 ? value : rounded(value / factor, 6);
  return text.includes(",") ? "Use a point for decimals, and no comma." : "Type a number, such as 1.5.";
}

/** Why a value is refused, in the unit that the user typed it in. */
export function problemOnScreen(param: NumberParam, value: number): string | undefined {
  const { unit, factor } = screenUnit(param.unit);
  const shown = (inFile: number): number => (factor === 1 ? inFile : rounded(inFile * factor, 5));
  return valueProblem(
    { ...param, unit, limits: [shown(param.limits[0]), shown(param.limits[1])] },
    shown(value),
  );
}
