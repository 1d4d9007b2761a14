import { ChevronDown, ChevronUp } from "lucide-react";
import { type ReactElement, useState } from "react";
import { IconButton } from "../../plumbing/ui/Button.tsx";
import { live } from "../../state/playback/live.ts";
import type { ShownCar } from "../../state/playback/types.ts";
import { CarBadge } from "../common/CarBadge.tsx";
import { LiveText } from "../common/LiveText.tsx";
import type { HudForm } from "../hud/hudForm.ts";
import { BestLap, LapNotes, LapTimes } from "./LapTimes.tsx";
import { type LapBoard, lapBoard } from "./lapBoard.ts";
import { Minimap } from "./Minimap.tsx";
import "./laps.css";

interface CellProps {
  car: ShownCar;
  of: Exclude<keyof LapBoard, "sectors"> | number;
}

/** One figure of a car's lap board; a number is a sector. */
function Cell({ car, of }: CellProps): ReactElement {
  const read = (): LapBoard["lap"] => {
    const shown = live.car(car.id);
    if (!shown) return { text: "" };
    const board = lapBoard(shown.now, shown.laps, live.time);
    return typeof of === "number" ? board.sectors[of] : board[of];
  };
  return <LiveText className={`laps-${of}`} read={() => read().text} tone={() => read().tone ?? ""} />;
}

interface PanelProps {
  /** The one whose lap is followed. */
  car: ShownCar;
  cars: readonly ShownCar[];
}

function Details({ car, cars, withMap }: PanelProps & { withMap: boolean }): ReactElement {
  return (
    <div className="laps-details">
      {withMap && <Minimap cars={cars} />}
      <div className="laps-table">
        <p className="laps-sectors" title="Sector times">
          {[0, 1, 2].map((sector) => (
            <Cell key={sector} car={car} of={sector} />
          ))}
        </p>
        <LapTimes cars={cars} />
      </div>
      <LapNotes car={car} />
    </div>
  );
}

/** The running lap, which opens to show the times. In a corner it has the map and the best lap beside it. */
export function LapPanel({ car, cars, form }: PanelProps & { form: HudForm }): ReactElement {
  const [open, setOpen] = useState(false);
  const inCorner = form === "corners";
  return (
    <section className="laps" aria-label="Laps">
      <div className="laps-running">
        {inCorner && <Minimap cars={cars} />}
        {cars.length > 1 && <CarBadge car={car} />}
        <Cell car={car} of="lap" />
        <Cell car={car} of="time" />
        <span className="laps-gap">
          <Cell car={car} of="delta" />
          <Cell car={car} of="against" />
        </span>
        {inCorner && <BestLap car={car} />}
        <IconButton
          icon={open === inCorner ? ChevronUp : ChevronDown}
          label={open ? "Hide the map and lap times" : "Show the map and lap times"}
          onClick={() => setOpen(!open)}
        />
      </div>
      {open && <Details car={car} cars={cars} withMap={!inCorner} />}
    </section>
  );
}
