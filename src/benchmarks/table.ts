import { rounded } from "../schema/digits.ts";

/** One line of the benchmark's report. */
export interface Row {
  what: string;
  measured: string;
  target: string;
  /** Undefined for what cannot be measured on this computer. */
  met: boolean | undefined;
}

export const formatValue = (value: number): string => rounded(value, 3).toString();

export function printTable(header: readonly string[], lines: readonly (readonly string[])[]): void {
  for (const cells of [header, header.map(() => "---"), ...lines]) console.log(`| ${cells.join(" | ")} |`);
  console.log();
}

const verdictOf = (met: Row["met"]): string => (met === undefined ? "–" : met ? "yes" : "NO");

/** Returns false if a target was missed. */
export function printRows(title: string, rows: readonly Row[]): boolean {
  const lines = rows.map(({ what, measured, target, met }) => [what, measured, target, verdictOf(met)]);
  printTable([title, "Measured", "Target", "Met"], lines);
  return rows.every(({ met }) => met !== false);
}
