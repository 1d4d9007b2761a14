import { InvalidArgumentError } from "commander";

/** A parser for an option that takes a number. `wanted` completes "It must be …". */
export function numberOption(wanted: string, accepts: (value: number) => boolean): (text: string) => number {
  return (text) => {
    const value = text.trim() === "" ? Number.NaN : Number(text);
    if (Number.isFinite(value) && accepts(value)) return value;
    throw new InvalidArgumentError(`It must be ${wanted}.`);
  };
}

export const positiveNumber = numberOption("a number above 0", (value) => value > 0);

export const wholeNumber = (least: number, most = Number.MAX_SAFE_INTEGER): ((text: string) => number) =>
  numberOption(
    `a whole number ${most === Number.MAX_SAFE_INTEGER ? `of ${least} or more` : `from ${least} to ${most}`}`,
    (value) => Number.isInteger(value) && value >= least && value <= most,
  );
