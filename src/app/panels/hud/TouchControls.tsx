import { ChevronLeft, ChevronRight } from "lucide-react";
import { type PointerEvent, type ReactElement, useEffect } from "react";
import { useShallow } from "zustand/shallow";
import type { Input } from "../../../schema/input.ts";
import { extraInputsOf } from "../../state/input/abilities.ts";
import { setHeld } from "../../state/input/controls.ts";
import { shapeTravel } from "../../state/input/pads/padInput.ts";
import { usePlayback } from "../../state/playback/context.ts";
import type { Playback } from "../../state/playback/playback.ts";
import { userCars, useWorkbench } from "../../state/store/workbench.ts";
import "./touchControls.css";

const PEDALS = [
  { name: "brake", label: "Brake" },
  { name: "throttle", label: "Go" },
] as const;

const EXTRAS = [
  {
    input: "air_pitch",
    buttons: [
      { label: "Nose up", value: -1 },
      { label: "Nose down", value: 1 },
    ],
  },
  {
    input: "air_roll",
    buttons: [
      { label: "Roll left", value: -1 },
      { label: "Roll right", value: 1 },
    ],
  },
  { input: "jump", buttons: [{ label: "Jump", value: 1 }] },
  { input: "nitro", buttons: [{ label: "Nitro", value: 1 }] },
  {
    input: "shift",
    buttons: [
      { label: "Gear down", value: -1 },
      { label: "Gear up", value: 1 },
    ],
  },
] as const;

let touched: Input = {};

type Handlers = Record<
  "onPointerDown" | "onPointerMove" | "onLostPointerCapture",
  (event: PointerEvent<HTMLElement>) => void
>;

/** A finger holds an input from touching to lifting, even if it slides off. `travel` gets −1…1 across the pad. */
function holding(playback: Playback, name: keyof Input, travel: (across: number) => number): Handlers {
  const set = (pad: HTMLElement, value: number): void => {
    pad.style.setProperty("--held", String(value));
    touched = { ...touched, [name]: value };
    setHeld(playback, "touch", touched);
  };
  const onPointerMove: Handlers["onPointerMove"] = ({ currentTarget: pad, pointerId, clientX }) => {
    if (!pad.hasPointerCapture(pointerId)) return;
    const { left, width } = pad.getBoundingClientRect();
    set(pad, travel((2 * (clientX - left)) / width - 1));
  };
  return {
    onPointerDown: (event) => {
      event.currentTarget.setPointerCapture(event.pointerId);
      onPointerMove(event);
    },
    onPointerMove,
    onLostPointerCapture: ({ currentTarget }) => set(currentTarget, 0),
  };
}

function letGo(playback: Playback): void {
  touched = {};
  setHeld(playback, "touch", touched);
}

/** Shown where the pointer is a finger. The keys do the same for everyone else. */
export function TouchControls(): ReactElement {
  const playback = usePlayback();
  const extras = useWorkbench(useShallow(extraInputsOf));
  const drifts = useWorkbench((workbench) => userCars(workbench).every(({ spec }) => spec.model === "drift"));
  useEffect(() => () => letGo(playback), [playback]);
  // A button that goes away under a finger hears of no lifting.
  useEffect(
    () => () => {
      if (extras.some((input) => touched[input])) letGo(playback);
    },
    [playback, extras],
  );
  return (
    <div className="touch">
      {extras.length > 0 && (
        <div className="touch-extras">
          {EXTRAS.filter(({ input }) => extras.includes(input)).flatMap(({ input, buttons }) =>
            buttons.map(({ label, value }) => (
              <button key={label} type="button" {...holding(playback, input, () => value)}>
                {label}
              </button>
            )),
          )}
        </div>
      )}
      {/* Full lock comes before the pad's edge, under the arrows. */}
      <button
        type="button"
        className="touch-steer"
        aria-label="Steer"
        {...holding(playback, "steer", (across) => shapeTravel(-1.5 * across))}
      >
        <ChevronLeft aria-hidden />
        <ChevronRight aria-hidden />
      </button>
      <button type="button" className="touch-handbrake" {...holding(playback, "handbrake", () => 1)}>
        {drifts ? "Drift" : "Handbrake"}
      </button>
      {PEDALS.map(({ name, label }) => (
        <button key={name} type="button" {...holding(playback, name, () => 1)}>
          {label}
        </button>
      ))}
    </div>
  );
}
