import { memo, type ReactElement, useState } from "react";
import type { TireSpec } from "../../../schema/wheeled/tire.ts";
import type { Option } from "../../plumbing/ui/Menu.tsx";
import { Segmented } from "../../plumbing/ui/Segmented.tsx";
import { axleName } from "../../state/store/axles.ts";
import type { BenchCar } from "../../state/store/types.ts";
import { useEditedCar } from "../../state/store/workbench.ts";
import { STROKE } from "../common/Chart.tsx";
import { ChartTab } from "../common/ChartTab.tsx";
import { useSteady } from "../common/useSteady.ts";
import { lookOf, tiresOf } from "./axles.ts";
import { EllipseChart, reachOf } from "./EllipseChart.tsx";
import { roomFor } from "./handles.ts";
import { SlipChart } from "./SlipChart.tsx";
import { WheelMark } from "./WheelPoints.tsx";
import "./tire.css";

/** All of these axles, or one by its name. */
const choicesOf = (axles: readonly number[]): Option<string>[] => [
  { value: "all", label: axles.length > 2 ? "All" : "Both", hint: "A drag changes the axles in proportion" },
  ...axles.map(axleName).map((name) => ({ value: name, label: name })),
];

const FORCE_RANGES = [0.4, 0.8, 1.2, 1.6, 2, 3, 4, 6];
const LAWS = { curve: "curve", coulomb: "Coulomb", pacejka: "Magic Formula" };

interface CurvesProps {
  car: BenchCar;
  tires: readonly TireSpec[];
}

function Curves({ car, tires }: CurvesProps): ReactElement {
  const [choice, setChoice] = useState("all");
  const axles = [...tires.keys()];
  // The chosen axle may have been removed.
  const chosen = axles.find((axle) => axleName(axle) === choice);
  const edited = chosen === undefined ? axles : [chosen];
  const top = useSteady(roomFor(1.2 * Math.max(...tires.flatMap(reachOf)), FORCE_RANGES));
  const legend = (
    <>
      <Segmented
        label="Axle to edit"
        value={chosen === undefined ? "all" : choice}
        options={choicesOf(axles)}
        onChange={setChoice}
      />
      <ul>
        {axles.map((axle) => (
          <li key={axle} className="row">
            <svg className="tire-wheels" viewBox="-19 -7 38 14" width={38} height={14} aria-hidden="true">
              <path d="M-19 0H19" {...STROKE} {...lookOf(axle)} />
              <WheelMark wheel={2 * axle} />
            </svg>
            {axleName(axle)}
            <span className="muted truncate">{LAWS[tires[axle].law]}</span>
          </li>
        ))}
      </ul>
      <p className="muted">
        Drag a ◇ to reshape the tire. Wheels sit off the curve when they turn and drive at once, or leave
        tarmac.
      </p>
    </>
  );
  return (
    <ChartTab car={car} className="tire-tab" legend={legend}>
      <SlipChart car={car} tires={tires} direction="lateral" edited={edited} top={top} />
      <SlipChart car={car} tires={tires} direction="forward" edited={edited} top={top} />
      <EllipseChart carId={car.id} tires={tires} top={top} />
    </ChartTab>
  );
}

/** A drag of any other slider leaves the charts alone. */
const SteadyCurves = memo(
  Curves,
  (was, now) =>
    was.car.document === now.car.document && JSON.stringify(was.tires) === JSON.stringify(now.tires),
);

export function TireTab(): ReactElement {
  const car = useEditedCar();
  if ("tire" in car.spec) return <SteadyCurves car={car} tires={tiresOf(car.spec)} />;
  return (
    <div className="empty">
      <p>
        {car.name} has no tires to plot:{" "}
        {car.spec.model === "raycast" ? "its wheels have no slip curve" : "its model slides the whole body"}.
      </p>
      <p>Choose a car with tires, such as the Hot hatch, or change this car's model.</p>
    </div>
  );
}
