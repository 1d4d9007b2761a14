// Values as JavaScript source, for the exported Rapier modules.
import { singlePrecision } from "./raycast-car.ts";

/** Safe in a module, and in a page's inline script too. */
export const stringLiteral = (text: string): string =>
  JSON.stringify(text).replace(
    /[<\u2028\u2029]/g,
    (mark) => `\\u${mark.charCodeAt(0).toString(16).padStart(4, "0")}`,
  );

/** An object literal with bare keys, and with each vector and each pair of numbers on one line. */
export const settingsLiteral = (settings: object): string =>
  JSON.stringify(settings, (_, value) => (typeof value === "number" ? singlePrecision(value) : value), 2)
    .replace(/"(\w+)":/g, "$1:")
    .replace(/\{\s+(x: [^{}]*?)\s+\}/g, (_, inside) => `{ ${inside.replace(/\s+/g, " ")} }`)
    .replace(/\[\s+(\S+,)\s+(\S+)\s+\]/g, "[$1 $2]");
