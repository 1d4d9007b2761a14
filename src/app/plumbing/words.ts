export const capitalized = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);

/** A share of 1 as "12.5%"; a dash for NaN. */
export const percent = (share: number): string =>
  Number.isFinite(share) ? `${(100 * share).toFixed(1)}%` : "–";
