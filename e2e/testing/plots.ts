export const FIRST_PLOTS = ["Slip", "Lateral impulse", "Normal force", "Weight transfer"];

/** Runs in the page. For each car on the bench: its colour, and how many columns of a plot's pixels have it. */
export function tracesIn(plot: string) {
  const canvas = document.querySelector<HTMLCanvasElement>(`figure[aria-label="${plot}"] canvas`);
  const { data = [], width = 0 } =
    canvas?.getContext("2d")?.getImageData(0, 0, canvas.width, canvas.height) ?? {};
  return [...document.querySelectorAll(".chip .car-badge")].map((badge) => {
    const color = getComputedStyle(badge).backgroundColor;
    const rgb = color.match(/\d+/g)?.map(Number) ?? [];
    const columns = new Set<number>();
    for (let at = 0; at < data.length; at += 4) {
      if (data[at + 3] > 100 && rgb.every((part, index) => Math.abs(data[at + index] - part) < 12))
        columns.add((at / 4) % width);
    }
    return { color, columns: columns.size };
  });
}

/** The colours that have a trace over 50 pixels long. */
export const colorsTraced = (traces: ReturnType<typeof tracesIn>) =>
  new Set(traces.filter(({ columns }) => columns > 50).map(({ color }) => color)).size;
