import { carLiteral } from "../../src/formats/car/edit.ts";
import { writeLiteral } from "../../src/formats/toml/literal.ts";
import { MODELS } from "../../src/schema/models/index.ts";
import { isNumberParam, type Param } from "../../src/schema/param.ts";
import { paramsOf } from "../../src/schema/resolve.ts";
import { describeLength } from "../../src/schema/validate.ts";
import { furtherAxleParams, MOST_FURTHER_AXLES } from "../../src/schema/wheeled/axle.ts";

const INTRODUCTION = `# Parameters

This page lists every key of a [car file](files.md#cars), by [model](models.md). A missing key takes its default.
A value outside the limits is refused. The sliders cover a narrower range, which grows if you type a value outside it.
A car "pushes wide" when its front tires slide first (understeer), and "swings the tail" when its rear ones do (oversteer).

\`npm run docs\` writes this page from the tables in \`src/schema\`.`;

const span = ([low, high]: readonly [number, number]): string => `${low} to ${high}`;

function limitsOf(param: Param): string {
  if (isNumberParam(param))
    return span(param.limits) + (param.kind === "count" && !param.fractional ? ", whole" : "");
  if (param.kind === "choice") return param.options.map((option) => `\`"${option}"\``).join(", ");
  return "length" in param
    ? `${describeLength(param.length)} ${param.kind === "list" ? "values" : "points"}`
    : "";
}

/** A key's default, unit, limits and meaning. */
function cellsOf(key: string, param: Param): string {
  const value = param.default;
  const usual =
    typeof value === "object" && "formula" in value
      ? value.formula
      : `\`${writeLiteral(carLiteral(key, value))}\``;
  const { unit = "", required = false } = isNumberParam(param) ? param : {};
  return [required ? "Required" : usual, unit, limitsOf(param), param.help].join(" | ");
}

const listed = (names: string[]): string =>
  names.length === MODELS.length
    ? "Every model"
    : new Intl.ListFormat("en-GB").format(names.map((name) => `\`${name}\``));

function table(rows: ReadonlyMap<string, string>): string {
  const lines = [...rows].flatMap(([key, cells]) => {
    const twin = (from: string, to: string): boolean =>
      key.includes(from) && rows.get(key.replace(from, to)) === cells;
    if (twin(".rear.", ".front.")) return [];
    return `| \`${twin(".front.", ".rear.") ? key.replace(".front.", ".AXLE.") : key}\` | ${cells} |`;
  });
  const axles = lines.some((line) => line.includes(".AXLE.")) ? ["", "`AXLE` is `front` or `rear`."] : [];
  return [
    "| Key | Default | Unit | Limits | Meaning |",
    "| --- | --- | --- | --- | --- |",
    ...lines,
    ...axles,
  ].join("\n");
}

function furtherAxles(): string {
  const { position, steer, driven } = furtherAxleParams(0);
  const rows = Object.entries({ position, steer, driven }).map(
    ([name, param]) => [`axle[N].${name}`, cellsOf(name, param)] as const,
  );
  return `## Further axles of \`suspension\`

Each [\`[[axle]]\` table](files.md#further-axles) adds one, and N counts them from 1 to ${MOST_FURTHER_AXLES}.

${table(new Map(rows))}

\`axle[N].tire\`, \`axle[N].alignment\` and \`axle[N].suspension\` have the keys of \`tire.rear\`, \`alignment.rear\` and
\`suspension.rear\`. A missing one takes the rear's value.`;
}

/** The parameter reference. A key that several models declare alike is listed once, under all their names. */
export function parameterPage(): string {
  const sections = new Map<string, Map<string, string>>([
    [listed(MODELS.map(({ name }) => name)), new Map()],
  ]);
  for (const [key, param] of MODELS.flatMap((model) => [...paramsOf(model)])) {
    const cells = cellsOf(key, param);
    const sharing = MODELS.filter((model) => {
      const own = paramsOf(model).get(key);
      return own && cellsOf(key, own) === cells;
    });
    const title = listed(sharing.map(({ name }) => name));
    sections.set(title, (sections.get(title) ?? new Map()).set(key, cells));
  }
  return `${[INTRODUCTION, ...[...sections].map(([title, rows]) => `## ${title}\n\n${table(rows)}`), furtherAxles()].join("\n\n")}\n`;
}
