/** The look of every chart's axes, as Recharts takes it. */
export const AXIS_STYLE = {
  type: "number",
  tick: { fill: "var(--muted)", fontSize: 10 },
  tickLine: false,
  stroke: "var(--line-strong)",
} as const;
