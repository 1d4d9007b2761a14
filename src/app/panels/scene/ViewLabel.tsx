import { Keyboard, SlidersHorizontal } from "lucide-react";
import type { ReactElement } from "react";
import { useLive } from "../../state/playback/status.ts";
import type { ShownCar } from "../../state/playback/types.ts";
import { selectCar } from "../../state/store/choices.ts";
import { useWorkbench } from "../../state/store/workbench.ts";
import { CarBadge } from "../common/CarBadge.tsx";
import { Gauge } from "../hud/Gauge.tsx";
import { useHudForm } from "../hud/hudForm.ts";
import { useShowsGrid } from "./ground/useShowsGrid.ts";
import "./labels.css";

/** Names a car, and says whether the sliders edit it and the keys drive it. */
function Chip({ car }: { car: ShownCar }): ReactElement {
  const edited = useWorkbench(({ editedId }) => editedId === car.id);
  return (
    <button
      type="button"
      className="scene-chip"
      aria-label={`Tune ${car.name}`}
      aria-current={edited}
      onClick={() => selectCar(car.id)}
    >
      <CarBadge car={car} />
      <span className="truncate">{car.name}</span>
      {edited && (
        <SlidersHorizontal size={12}>
          <title>The sliders edit this car</title>
        </SlidersHorizontal>
      )}
      {car.driver === "user" && (
        <Keyboard size={13}>
          <title>The keys drive this car</title>
        </Keyboard>
      )}
    </button>
  );
}

/** What a view says of its own car, and the size of its grid. */
export function ViewLabel({ car, cell }: { car: ShownCar; cell: number }): ReactElement {
  const several = useLive(({ cars }) => cars.length > 1);
  const hasGrid = useShowsGrid();
  const form = useHudForm();
  return (
    <>
      {several && <Chip car={car} />}
      <Gauge key={car.id} car={car} shape={form === "corners" ? "dial" : "strip"} />
      {hasGrid && <span className={`scene-grid in-${form}`}>grid {cell} m</span>}
    </>
  );
}
