import type { PlotSpec, Series } from "./plotSpec.ts";

/** The height of a line's tag, and the width of a column of two-letter ones, px. */
export const TAG = { height: 10, width: 15 };
/** More tags than this stand in two columns, if they are short enough. */
const MOST_IN_ONE_COLUMN = 4;

/** The lines that have tags, by column. With many wheels, the left ones stand left of the right ones. */
export function tagColumns({ series }: Pick<PlotSpec, "series">): Series[][] {
  const tagged = series.filter(({ earlier }) => !earlier);
  const inTwo = tagged.length > MOST_IN_ONE_COLUMN && tagged.every(({ tag }) => tag.length <= 2);
  return inTwo ? [0, 1].map((side) => tagged.filter((_, at) => at % 2 === side)) : [tagged];
}

/** How high a plot must be to show every tag whole, px. */
export const tagsHeight = (plot: Pick<PlotSpec, "series">): number =>
  tagColumns(plot)[0].length * TAG.height + 1;
