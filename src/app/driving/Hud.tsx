import type { ReactElement } from "react";
import { LapPanel } from "../laps/LapPanel.tsx";
import { useLive } from "../live/status.ts";
import { useWorkbench } from "../store/workbench.ts";
import { Banner } from "./Banner.tsx";
import { TouchControls } from "./TouchControls.tsx";
import "./hud.css";

/** What lies over the scene: what is going on, and the laps of the car that the keys drive. */
export function Hud(): ReactElement {
  const cars = useLive((status) => status.cars);
  const hasCourse = useLive((status) => status.lapLength !== undefined);
  const drivenId = useWorkbench((bench) => bench.drivenId);
  const car = cars.find(({ id }) => id === drivenId) ?? cars.at(0);
  return (
    <div className="hud">
      <Banner />
      {car && hasCourse && <LapPanel car={car} cars={cars} />}
      <TouchControls />
    </div>
  );
}
