import { type ReactElement, useMemo } from "react";
import type { Point } from "../../../schema/param.ts";
import type { WheeledSpec } from "../../../schema/wheeled/params.ts";
import type { BenchCar } from "../../state/store/types.ts";
import { useEditedCar } from "../../state/store/workbench.ts";
import { Chart, type Curve, STROKE } from "../common/Chart.tsx";
import { ChartTab } from "../common/ChartTab.tsx";
import { useSteady } from "../common/useSteady.ts";
import { roundUp } from "../plots/autoRange.ts";
import { screenUnit } from "../sliders/units.ts";
import { DrivePoint } from "./DrivePoint.tsx";
import { type DriveCurves, driveCurves, resistanceAt } from "./driveCurves.ts";
import "./gearing.css";

const SPEED = screenUnit("m/s");
const DRIVE: Curve["look"] = { className: "drive" };
const RESISTANCE: Curve["look"] = { className: "resistance", strokeDasharray: "5 4" };
const SAMPLES = 48;
/** N. Above this the axis is in kN. */
const MOST_NEWTONS = 2000;

/** Ends of an axis whose quarters are round too. */
const AXIS_ENDS = [1.2, 1.6, 2, 2.4, 2.8, 3.2, 4, 4.8, 6, 8];

const axisEnd = (value: number): number => roundUp(value || 1, AXIS_ENDS);

function topSpeedWords({ topSpeed, atRedline }: DriveCurves): string {
  if (topSpeed === undefined) return "It has almost no drag, so it goes on gaining speed.";
  if (topSpeed === 0) return "It has too little force to move.";
  const speed = `${Number((topSpeed * SPEED.factor).toPrecision(3))} ${SPEED.unit}`;
  return atRedline ? `The redline stops it at ${speed}.` : `The curves meet at ${speed}, its top speed.`;
}

function KeyLine({ look, label }: { look: Curve["look"]; label: string }): ReactElement {
  return (
    <li className="row">
      <svg viewBox="0 -7 24 14" width={24} height={14} aria-hidden="true">
        <path d="M0 0H24" {...STROKE} {...look} />
      </svg>
      {label}
    </li>
  );
}

function Gearing({ car, spec }: { car: BenchCar; spec: WheeledSpec }): ReactElement {
  const drive = useMemo(() => driveCurves(spec), [spec]);
  const all = drive.gears.flat();
  const geared = spec.gearbox.ratios.length > 0;
  const right = useSteady(axisEnd(SPEED.factor * Math.max(...all.map(([speed]) => speed))));
  const newtons = useSteady(
    axisEnd(1.05 * Math.max(...all.map(([, force]) => force), resistanceAt(spec, 0))),
  );
  const perNewton = newtons > MOST_NEWTONS ? 1e-3 : 1;
  const shown = ([speed, force]: Point): Point => [speed * SPEED.factor, force * perNewton];
  const within = (curve: readonly Point[]): Point[] =>
    curve.filter(([speed, force]) => speed * SPEED.factor <= 1.001 * right && force <= newtons).map(shown);
  const resistance = Array.from({ length: SAMPLES + 1 }, (_, index): Point => {
    const speed = (right / SPEED.factor) * (index / SAMPLES);
    return [speed, resistanceAt(spec, speed)];
  });
  const gears = drive.gears.map((curve, index) => ({
    id: `gear${index + 1}`,
    points: within(curve),
    look: DRIVE,
  }));
  const legend = (
    <>
      <ul>
        <KeyLine look={DRIVE} label="Full throttle" />
        <KeyLine look={RESISTANCE} label="Drag and rolling" />
      </ul>
      <p>{topSpeedWords(drive)}</p>
      <p className="muted">
        The gap between them speeds the car up. The dot is its drive now: lower at part throttle, or when the
        wheels spin.
      </p>
    </>
  );
  return (
    <ChartTab car={car} className="gearing-tab" legend={legend}>
      <Chart
        title={`Force at the road in ${perNewton === 1 ? "N" : "kN"}, by speed in ${SPEED.unit}${geared ? ", in each gear" : ""}`}
        x={[0, right]}
        y={[0, newtons * perNewton]}
        curves={[...gears, { id: "resistance", points: within(resistance), look: RESISTANCE }]}
      >
        {({ toPixels }) => (
          <>
            {geared &&
              gears.map(({ id, points }, index) => {
                const [x, y] = toPixels(points.at(-1) ?? [0, 0]);
                return (
                  <text key={id} className="gearing-number" x={x + 3} y={y - 3}>
                    {index + 1}
                  </text>
                );
              })}
            <DrivePoint carId={car.id} spec={spec} place={(point) => toPixels(shown(point))} />
          </>
        )}
      </Chart>
    </ChartTab>
  );
}

export function GearingTab(): ReactElement {
  const car = useEditedCar();
  if ("gearbox" in car.spec) return <Gearing car={car} spec={car.spec} />;
  return (
    <div className="empty">
      <p>{car.name} has no gearing to plot: its model has no power curve.</p>
      <p>Choose a car with tires, such as the Hot hatch, or change this car's model.</p>
    </div>
  );
}
