import type { ParamValue } from "../../schema/param.ts";
import type { ReadOptions } from "../diagnostic.ts";
import { removeValue, setValue } from "../toml/edit.ts";
import { type Literal, literalOf } from "../toml/literal.ts";
import { parseToml } from "../toml/syntax.ts";
import type { Changes } from "./changes.ts";
import { withAxleTables } from "./edit-axles.ts";
import { findParam, pathInFile } from "./keys.ts";

/** A count is written as an integer, and any other number as a float. */
export function carLiteral(key: string, value: ParamValue): Literal {
  const isCount = key === "format" || findParam(key)?.kind === "count";
  return isCount && Number.isSafeInteger(value) ? String(value) : literalOf(value);
}

/**
 * A car's text with only these values changed. Throws a `FileError` if the text is not TOML.
 * The new values are not checked: read the result for that.
 */
export function editCar(text: string, changes: Changes, { file = "car.toml" }: ReadOptions = {}): string {
  parseToml(text, file);
  const sized = withAxleTables(text, changes, file);
  return Object.entries(sized.left).reduce((edited, [key, value]) => {
    const path = pathInFile(key);
    return value === undefined ? removeValue(edited, path) : setValue(edited, path, carLiteral(key, value));
  }, sized.text);
}
