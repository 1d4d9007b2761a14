import { type ReactNode, useEffect, useState } from "react";
import { CartesianGrid } from "recharts";

/**
 * A chart's grid, drawn once its axes have mounted. Before that, Recharts takes every row of the data for a tick, and
 * lays the page out again to measure each one's label.
 */
export function ChartGrid(): ReactNode {
  const [axesMounted, setAxesMounted] = useState(false);
  useEffect(() => setAxesMounted(true), []);
  return axesMounted && <CartesianGrid stroke="var(--line)" />;
}
