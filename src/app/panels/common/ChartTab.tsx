import type { CSSProperties, ReactElement, ReactNode } from "react";
import type { BenchCar } from "../../state/store/types.ts";
import { CarBadge } from "./CarBadge.tsx";
import "./chart.css";

interface ChartTabProps {
  car: BenchCar;
  className: string;
  /** Goes under the car's name, beside the charts. */
  legend: ReactNode;
  children: ReactNode;
}

/** A tab of one car's charts. Its colour is `--car` there. */
export function ChartTab({ car, className, legend, children }: ChartTabProps): ReactElement {
  return (
    <div className={`chart-tab ${className}`} style={{ "--car": car.color } as CSSProperties}>
      <div className="chart-key stack">
        <h3 className="row">
          <CarBadge car={car} />
          <span className="truncate">{car.name}</span>
        </h3>
        {legend}
      </div>
      {children}
    </div>
  );
}
