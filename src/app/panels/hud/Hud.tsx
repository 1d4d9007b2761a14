import { type ReactElement, useCallback } from "react";
import { useLive } from "../../state/playback/status.ts";
import { useWorkbench } from "../../state/store/workbench.ts";
import { LapPanel } from "../laps/LapPanel.tsx";
import { Banner } from "./Banner.tsx";
import { useHudForm, watchRoom } from "./hudForm.ts";
import "./hud.css";

/** What is said of the whole scene: what is going on, and the laps of the car that the keys drive. */
export function Hud(): ReactElement {
  const cars = useLive((status) => status.cars);
  const hasCourse = useLive((status) => status.lapLength !== undefined);
  const drivenId = useWorkbench((bench) => bench.drivenId);
  const car = cars.find(({ id }) => id === drivenId) ?? cars.at(0);
  const form = useHudForm();
  const measure = useCallback((hud: HTMLDivElement) => watchRoom(hud.closest(".scene") ?? hud), []);
  return (
    <div ref={measure} className={`hud in-${form}`}>
      <Banner />
      {car && hasCourse && <LapPanel car={car} cars={cars} form={form} />}
    </div>
  );
}
