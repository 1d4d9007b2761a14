import { inverse, Matrix } from "ml-matrix";
import { listed } from "../../format.ts";
import { gram, jacobianAt } from "../search/jacobian.ts";
import { dot, type Evaluation, type Problem } from "../search/problem.ts";
import type { Box } from "../search-space.ts";

const DIFFERENCE_STEP = 0.01;
/** A key is unidentifiable if its standard error on its axis is above this: about 10%. */
const MAX_STANDARD_ERROR = 0.1;
/** Neighbouring errors are alike, so a drive holds only about this many independent ones. */
const INDEPENDENT_ERRORS = 200;
/** A key is collinear with others that leave less than this share of its effect; or the second, if it is also uncertain. */
const COLLINEAR = 0.03;
const NEARLY_COLLINEAR = 0.3;
/** A key joins another's collinear group if it supplies this share of the effect. */
const PART = 0.2;

/** Warnings on keys that the drive does not show, or cannot tell apart. `names` has every axis, and `keys` the first. */
export async function identifiabilityWarnings(
  problem: Problem,
  fit: Evaluation,
  box: Box,
  keys: readonly string[],
  names: readonly string[],
): Promise<string[]> {
  const jacobian = await jacobianAt(problem, fit, box, DIFFERENCE_STEP);
  const sizes = jacobian.map((column) => Math.sqrt(dot(column, column)));
  // How far each key could be off if it were the only one free. An output of 1 is the usual error.
  const standardErrors = sizes.map((size) => 1 / (size * Math.sqrt(INDEPENDENT_ERRORS)));
  const unidentifiable = keys.filter((_, axis) => standardErrors[axis] > MAX_STANDARD_ERROR);
  const warnings =
    unidentifiable.length > 0
      ? [
          `This drive says little or nothing about ${listed(unidentifiable, "or")}. Record one in which that matters, or keep it fixed.`,
        ]
      : [];

  const identifiable = [...jacobian.keys()].filter((axis) => standardErrors[axis] <= MAX_STANDARD_ERROR);
  if (identifiable.length < 2) return warnings;
  const correlation = gram(identifiable.map((axis) => jacobian[axis].map((slope) => slope / sizes[axis])));
  const inflation = inverse(correlation.add(Matrix.eye(identifiable.length).mul(1e-6)));
  let groups: number[][] = [];
  for (const [row, axis] of identifiable.entries()) {
    const own = 1 / Math.sqrt(inflation.get(row, row));
    if (
      axis >= keys.length ||
      own > (standardErrors[axis] / own > MAX_STANDARD_ERROR ? NEARLY_COLLINEAR : COLLINEAR)
    )
      continue;
    const group = identifiable.filter(
      (_, column) => Math.abs(inflation.get(row, column)) > PART * inflation.get(row, row),
    );
    const joined = groups.filter((other) => other.some((member) => group.includes(member)));
    groups = [
      ...groups.filter((other) => !joined.includes(other)),
      [...new Set([...joined.flat(), ...group])],
    ];
  }
  const named = groups.map((group) => group.sort((a, b) => a - b).map((axis) => names[axis]));
  return [
    ...warnings,
    ...named.map(
      (group) =>
        `This drive cannot tell ${listed(group)} apart: a change of one can be made up by ${group.length > 2 ? "the others" : "the other"}. Keep one fixed, or record a more varied drive.`,
    ),
  ];
}
