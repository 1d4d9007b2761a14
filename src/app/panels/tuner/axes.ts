import { AXIS_STYLE } from "../common/axisStyle.ts";
import { formatTick } from "../plots/units.ts";

export const AXIS = { ...AXIS_STYLE, tickFormatter: formatTick };

export const MARGIN = { top: 8, right: 18, bottom: 0, left: 0 };
