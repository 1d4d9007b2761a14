import type { Polyline } from "./polyline.ts";
import type { PlotAxis } from "./xAxis.ts";

/** One line of a plot. */
export interface Series {
  /** The car that it belongs to. */
  carId: string;
  /** In full, for a saved picture. */
  name: string;
  /** What stands at the line's end, and before its value. */
  tag: string;
  color: string;
  /** Estimates are dashed. */
  dashed: boolean;
  /** The run before a change: faint, and with no value of its own on show. */
  earlier: boolean;
  gather(xAxis: PlotAxis, out: Polyline): void;
  /** Where on the axis its newest value is. */
  head(xAxis: PlotAxis): number;
  /** At the cursor, or else now. NaN if there is none. */
  value(at: "now" | "cursor"): number;
  /** The same in newtons, where the value is a share of the car's weight. */
  force?(at: "now" | "cursor"): number;
}

/** All that a streaming plot needs to know. */
export interface PlotSpec {
  title: string;
  unit: string;
  /** What the lines are, where the title and the tags do not say. */
  caption: string;
  series: readonly Series[];
  floor: number;
  signed: boolean;
}
