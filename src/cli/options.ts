import { InvalidArgumentError, Option } from "commander";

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

export const scaleOption = (): Option =>
  new Option("--scale <factor>", "multiplies the track's size, to suit a toy or a truck").argParser(
    numberOption("a number from 0.001 to 1000", (value) => value >= 0.001 && value <= 1000),
  );

/** A parser for an option that may be repeated. */
export const collect = (text: string, earlier: string[] = []): string[] => [...earlier, text];
