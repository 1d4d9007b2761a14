import type { ReactElement } from "react";
import { LiveText } from "../live/LiveText.tsx";
import { live } from "../live/live.ts";
import type { ShownCar } from "../live/types.ts";
import { CarBadge } from "../ui/CarBadge.tsx";
import { CourseMap } from "./CourseMap.tsx";
import { type LapBoard, lapBoard } from "./lapBoard.ts";
import "./laps.css";

const SECTORS = [0, 1, 2];

/** The map, and one car's times. */
export function LapPanel({ car, cars }: { car: ShownCar; cars: readonly ShownCar[] }): ReactElement {
  const cell = (pick: (board: LapBoard) => LapBoard["lap"], className?: string): ReactElement => {
    const read = (): LapBoard["lap"] | undefined => {
      const shown = live.car(car.id);
      return shown && pick(lapBoard(shown.now, shown.laps, live.time));
    };
    return <LiveText className={className} read={() => read()?.text ?? ""} tone={() => read()?.tone ?? ""} />;
  };
  return (
    <section className="laps" aria-label="Laps">
      <CourseMap cars={cars} />
      <div className="laps-times">
        <p>
          <span className="row muted">
            {cars.length > 1 && <CarBadge car={car} />}
            {cell(({ lap }) => lap)}
          </span>
          {cell(({ delta }) => delta, "laps-delta")}
        </p>
        <p>{cell(({ time }) => time, "laps-running")}</p>
        <p className="laps-sectors" title="Sector times">
          {SECTORS.map((index) => (
            <span key={index}>{cell(({ sectors }) => sectors[index])}</span>
          ))}
        </p>
        <p>
          <span className="muted">Last</span>
          {cell(({ last }) => last, "laps-last")}
        </p>
        <p>
          <span className="muted">Best</span>
          {cell(({ best }) => best, "laps-best")}
        </p>
      </div>
    </section>
  );
}
