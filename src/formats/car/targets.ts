import { isMetric, targetProblem } from "../../schema/metrics.ts";
import type { CarSpec } from "../../schema/models/index.ts";
import type { Finding } from "../../schema/models/model.ts";
import { nearest } from "../nearest.ts";
import { showPath, TomlDocument } from "../toml/document.ts";
import { isTable } from "../toml/syntax.ts";

/** Warnings for the targets that no car can meet. A file that has one still opens. */
export const checkTargetValues = ({ targets }: CarSpec): Finding[] =>
  Object.entries(targets).flatMap(([name, target]) => {
    const message = isMetric(name) && targetProblem(name, target);
    return message ? [{ key: `targets.${name}`, severity: "warning", message }] : [];
  });

/**
 * The dotted keys of a readable car file that are meant as targets and hold the car to nothing: a misspelt
 * metric, or the metrics of a misspelt `[targets]`.
 */
export function unknownTargets(text: string): string[] {
  return Object.entries(new TomlDocument(text, "car.toml").root).flatMap(([heading, table]) => {
    if (!isTable(table) || !nearest(heading, ["targets"])) return [];
    // Under [targets] itself, the names that are no metric. Under a misspelt heading, those that are.
    const lost = Object.keys(table).filter((name) => isMetric(name) === (heading !== "targets"));
    return lost.map((name) => showPath([heading, name]));
  });
}
