import { Flame } from "lucide-react";
import { type ReactElement, type ReactNode, useRef, useState } from "react";
import { GRAVITY } from "../../../core/constants.ts";
import type { Column } from "../../../worker/live/row.ts";
import { live } from "../../state/playback/live.ts";
import type { ShownCar } from "../../state/playback/types.ts";
import { useFrameEffect } from "../../state/playback/useFrameEffect.ts";
import { LiveText } from "../common/LiveText.tsx";
import { roundUp } from "../plots/autoRange.ts";
import { shownSample } from "../scene/car/samples.ts";
import { screenUnit } from "../sliders/units.ts";
import { boostLevel, formatGear, formatSpeed, instrumentsOf, type Level } from "./instruments.ts";
import { Meter } from "./Meter.tsx";
import "./gauge.css";

const { unit, factor } = screenUnit("m/s");

/** The share of the redline from which it is time to shift. */
const NEAR_REDLINE = 0.9;
/** The speedometer first ends at this Froude number, so a toy's moves as far as a truck's. */
const FIRST_FROUDE = 7;
const EIGHTHS = [1, 2, 3, 4, 5, 6, 7].map((eighth) => eighth / 8);

/** Two thirds of a circle about the middle of a box of 100, open at the bottom. */
function arc(radius: number): string {
  const [across, y] = [radius * Math.sin(Math.PI / 3), 50 + radius / 2];
  return `M${50 - across} ${y}A${radius} ${radius} 0 1 1 ${50 + across} ${y}`;
}

const SHAPES = {
  dial: { box: "0 0 100 100", main: arc(43), boost: arc(35.5) },
  // No car has both gears and a drift's boost.
  strip: { box: "0 0 100 2", main: "M0 1H100", boost: "M0 1H100" },
};

/** Where the speedometer ends. It grows to the next round number when the car gets there. */
function useFullScale({ description }: ShownCar, read: () => number): number {
  const [reached, setReached] = useState(0);
  const scale = roundUp(Math.max(factor * FIRST_FROUDE * Math.sqrt(GRAVITY * description.length), reached));
  useFrameEffect(() => {
    const speed = Math.abs(read());
    if (speed > 1.01 * scale && Number.isFinite(speed)) setReached(speed);
  });
  return scale;
}

interface LampProps {
  of: "boost" | "nitro";
  read(column: Column): number;
  children: ReactNode;
}

function Lamp({ of, read, children }: LampProps): ReactElement {
  const lamp = useRef<HTMLSpanElement>(null);
  useFrameEffect(() => lamp.current?.classList.toggle("lit", read(of) > 0));
  return (
    <span ref={lamp} className={`gauge-lamp gauge-${of}`}>
      {children}
    </span>
  );
}

/** A car's speed, and whichever it has of gear and revs, boost and nitro. */
export function Gauge({ car, shape }: { car: ShownCar; shape: keyof typeof SHAPES }): ReactElement {
  const { redline, boost, nitro } = instrumentsOf(car.spec);
  const read = (column: Column): number => shownSample(live.car(car.id))?.read(column) ?? Number.NaN;
  const speed = (): number => factor * read("forward_speed");
  const fullScale = useFullScale(car, speed);
  const revs = (limit: number): Level => {
    const share = read("rpm") / limit;
    return { share, color: share > NEAR_REDLINE ? "var(--redline)" : undefined };
  };
  const { box, main, boost: boostPath } = SHAPES[shape];
  const isDial = shape === "dial";
  return (
    <div className={`gauge gauge-${shape}`} style={{ color: car.color }}>
      <svg viewBox={box} preserveAspectRatio="none" aria-hidden="true">
        {redline ? (
          <Meter
            path={main}
            className="meter-revs"
            marks={isDial ? EIGHTHS : []}
            redFrom={NEAR_REDLINE}
            read={() => revs(redline)}
          />
        ) : (
          isDial && (
            <Meter
              path={main}
              className="meter-speed"
              marks={EIGHTHS}
              read={() => ({ share: Math.abs(speed()) / fullScale })}
            />
          )
        )}
        {boost && (
          <Meter
            path={boostPath}
            className="meter-boost"
            marks={boost.tiers}
            read={() => boostLevel({ read }, boost)}
          />
        )}
      </svg>
      <LiveText className="gauge-speed" read={() => formatSpeed(speed())} />{" "}
      <span className="gauge-unit">{unit}</span>
      {redline && isDial && (
        <LiveText className="gauge-rpm" read={() => `${50 * Math.round(read("rpm") / 50) || "–"} rpm`} />
      )}
      <span className="gauge-foot">
        {redline && (
          <>
            <span className="visually-hidden">gear</span>
            <LiveText className="gauge-gear" read={() => formatGear(read("gear"))} />
          </>
        )}
        {boost && isDial && (
          <Lamp of="boost" read={read}>
            Boost
          </Lamp>
        )}
        {nitro && (
          <Lamp of="nitro" read={read}>
            {isDial ? "Nitro" : <Flame size={11} role="img" aria-label="Nitro" />}
          </Lamp>
        )}
      </span>
    </div>
  );
}
