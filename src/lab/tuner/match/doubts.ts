import { inverse, Matrix } from "ml-matrix";
import { dot, type Problem, type Sample } from "../search/problem.ts";
import { gram, slopesAt } from "../search/slopes.ts";
import type { Box } from "../space.ts";
import { listed } from "../targets/obstacles.ts";

const PROBE = 0.01;
/** A key is in doubt if the drive leaves it this loose on its axis: about 10%. */
const LOOSE = 0.1;
/** Neighbouring errors are alike, so a drive holds only about this many independent ones. */
const INDEPENDENT_ERRORS = 200;
/** Other keys mimic one if they leave less than this share of its effect; or the second, if it is also loose. */
const MIMICKED = 0.03;
const NEARLY_MIMICKED = 0.3;
/** A key takes part in mimicking another if it supplies this share of the effect. */
const PART = 0.2;

/** Warnings on keys that the drive does not show, or cannot tell apart. `keys` name the first axes. */
export async function doubtsOf(
  problem: Problem,
  fit: Sample,
  box: Box,
  keys: readonly string[],
): Promise<string[]> {
  const slopes = await slopesAt(problem, fit, box, PROBE);
  const sizes = slopes.map((column) => Math.sqrt(dot(column, column)));
  // How far each key could be off if it were the only one free. An output of 1 is the usual error.
  const looseness = sizes.map((size) => 1 / (size * Math.sqrt(INDEPENDENT_ERRORS)));
  const unseen = keys.filter((_, axis) => looseness[axis] > LOOSE);
  const warnings =
    unseen.length > 0
      ? [
          `This drive says little or nothing about ${listed(unseen, "or")}. Record one in which that matters, or keep it fixed.`,
        ]
      : [];

  const seen = [...slopes.keys()].filter((axis) => looseness[axis] <= LOOSE);
  if (seen.length < 2) return warnings;
  const alike = gram(seen.map((axis) => slopes[axis].map((slope) => slope / sizes[axis])));
  const inflation = inverse(alike.add(Matrix.eye(seen.length).mul(1e-6)));
  let groups: number[][] = [];
  for (const [row, axis] of seen.entries()) {
    const own = 1 / Math.sqrt(inflation.get(row, row));
    if (axis >= keys.length || own > (looseness[axis] / own > LOOSE ? NEARLY_MIMICKED : MIMICKED)) continue;
    const group = seen.filter(
      (_, column) => Math.abs(inflation.get(row, column)) > PART * inflation.get(row, row),
    );
    const joined = groups.filter((other) => other.some((member) => group.includes(member)));
    groups = [
      ...groups.filter((other) => !joined.includes(other)),
      [...new Set([...joined.flat(), ...group])],
    ];
  }
  const named = groups.map((group) =>
    group.sort((a, b) => a - b).map((axis) => keys[axis] ?? "the speed at the start"),
  );
  return [
    ...warnings,
    ...named.map(
      (names) =>
        `This drive cannot tell ${listed(names)} apart: a change of one can be made up by ${names.length > 2 ? "the others" : "the other"}. Keep one fixed, or record a more varied drive.`,
    ),
  ];
}
