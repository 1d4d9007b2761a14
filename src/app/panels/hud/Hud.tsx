import { type ReactElement, useCallback, useState } from "react";
import { useLive } from "../../state/playback/status.ts";
import { useWorkbench } from "../../state/store/workbench.ts";
import { LapPanel } from "../laps/LapPanel.tsx";
import { Banner } from "./Banner.tsx";
import "./hud.css";

/** Pixels. In a smaller scene, a panel in the corner would cover the car. */
const ROOMY = { width: 560, height: 420 };

/** What lies over the scene: what is going on, and the laps of the car that the keys drive. */
export function Hud(): ReactElement {
  const cars = useLive((status) => status.cars);
  const hasCourse = useLive((status) => status.lapLength !== undefined);
  const drivenId = useWorkbench((bench) => bench.drivenId);
  const car = cars.find(({ id }) => id === drivenId) ?? cars.at(0);
  const [roomy, setRoomy] = useState(false);
  const measure = useCallback((hud: HTMLDivElement) => {
    const observer = new ResizeObserver(([{ contentRect }]) =>
      setRoomy(contentRect.width >= ROOMY.width && contentRect.height >= ROOMY.height),
    );
    observer.observe(hud);
    return () => observer.disconnect();
  }, []);
  return (
    <div ref={measure} className="hud">
      <Banner />
      {car && hasCourse && <LapPanel car={car} cars={cars} roomy={roomy} />}
    </div>
  );
}
