import type { Param, Range } from "./param.ts";

/** A wrong value, worded for a message. */
export function describeValue(value: unknown): string {
  if (typeof value === "string") return `the text ${JSON.stringify(value)}`;
  if (Array.isArray(value)) return "a list";
  return typeof value === "object" && value !== null ? "a table" : String(value);
}

/** How many items a list may have, such as "3" or "3 to 8". */
export const describeLength = ([fewest, most]: Range): string =>
  fewest === most ? `${most}` : `${fewest} to ${most}`;

function numberProblem(value: unknown, [low, high]: Range, unit: string): string | undefined {
  if (typeof value !== "number") return `must be a number, but is ${describeValue(value)}`;
  if (!Number.isFinite(value)) return `must be a finite number, but is ${value}`;
  const suffix = unit === "" || unit.startsWith("°") ? unit : ` ${unit}`;
  if (value < low) return `must be at least ${low}${suffix}, but is ${value}`;
  if (value > high) return `must be at most ${high}${suffix}, but is ${value}`;
  return undefined;
}

function listProblem(
  value: unknown,
  [fewest, most]: Range,
  noun: string,
  itemProblem: (item: unknown) => string | undefined,
): string | undefined {
  if (!Array.isArray(value)) return `must be a list of ${noun}s, but is ${describeValue(value)}`;
  if (value.length < fewest || value.length > most) {
    return `must have ${describeLength([fewest, most])} ${noun}s, but has ${value.length}`;
  }
  const problems = Array.from(value, itemProblem);
  const index = problems.findIndex(Boolean);
  return index < 0 ? undefined : `${noun} ${index + 1} ${problems[index]}`;
}

/** Why a parameter cannot take a value, worded to follow its key; undefined when it can. */
export function valueProblem(param: Param, value: unknown): string | undefined {
  switch (param.kind) {
    case "quantity":
      return numberProblem(value, param.limits, param.unit);
    case "count":
      return (
        numberProblem(value, param.limits, param.unit) ??
        (param.fractional || Number.isInteger(value) ? undefined : `must be a whole number, but is ${value}`)
      );
    case "flag":
      return typeof value === "boolean" ? undefined : `must be true or false, but is ${describeValue(value)}`;
    case "choice":
      return param.options.some((option) => option === value)
        ? undefined
        : `must be one of ${param.options.map((option) => `"${option}"`).join(", ")}, but is ${describeValue(value)}`;
    case "list":
      return listProblem(value, param.length, "value", (item) => numberProblem(item, param.limits, ""));
    case "points":
      return listProblem(value, param.length, "point", (item) =>
        Array.isArray(item) && item.length === param.axes.length
          ? Array.from(item, (number) => numberProblem(number, param.limits, "")).find(Boolean)
          : `must be [${param.axes.join(", ")}]`,
      );
  }
}
