import { type LevaInputProps, useInputContext } from "leva/plugin";
import { type CSSProperties, type ReactElement, useCallback, useEffect, useRef, useState } from "react";
import { clamp } from "../../../core/math/functions.ts";
import type { NumberParam } from "../../../schema/param.ts";
import { LONG_PRESS } from "../../plumbing/ui/swipes.ts";
import { firstRangeFor, rangeFor, scaleFor } from "./scale.ts";
import { formatQuantity } from "./units.ts";

interface SliderProps {
  label: string;
  param: NumberParam;
  /** Where to put a tick, if anywhere. */
  baseline: number | undefined;
}

/** Moves the value of the Leva input that it is in. */
export function Slider({ label, param, baseline }: SliderProps): ReactElement {
  const { value, onUpdate, emitOnEditStart, emitOnEditEnd } = useInputContext<LevaInputProps<number>>();
  const input = useRef<HTMLInputElement>(null);
  const keyIsDown = useRef(false);
  const dragging = useRef(false);
  // The thumb follows the hand, though the value that comes back may be rounded or refused.
  const [held, setHeld] = useState<number>();
  // A finger that rests on the slider holds it too, without moving it.
  const [resting, setResting] = useState(false);
  const restTimer = useRef<number>(undefined);
  const [range, setRange] = useState(() => firstRangeFor(param, value));
  const grown = held === undefined ? rangeFor(param, range, value) : range;
  if (grown[0] !== range[0] || grown[1] !== range[1]) setRange(grown);
  const { min, max, step, positionOf, valueAt } = scaleFor(param, grown);
  const shareOf = (position: number): number => clamp((position - min) / (max - min), 0, 1);
  const position = held ?? positionOf(value);

  const move = (to: number): void => {
    if (!dragging.current) emitOnEditStart();
    dragging.current = true;
    setHeld(to);
    onUpdate(valueAt(to));
  };
  const release = useCallback((): void => {
    if (dragging.current) emitOnEditEnd();
    dragging.current = false;
    keyIsDown.current = false;
    setHeld(undefined);
    clearTimeout(restTimer.current);
    setResting(false);
  }, [emitOnEditEnd]);
  // React's onChange is the native "input". The native "change" ends a move made by any means.
  useEffect(() => {
    const element = input.current;
    const onEnd = (): void => {
      if (!keyIsDown.current) release();
    };
    element?.addEventListener("change", onEnd);
    return () => {
      element?.removeEventListener("change", onEnd);
      release();
    };
  }, [release]);

  const marks = { "--at": shareOf(position), "--was": shareOf(positionOf(baseline ?? value)) };
  return (
    <div
      className="slider"
      style={marks as CSSProperties}
      data-marked={baseline !== undefined}
      data-held={held !== undefined || resting}
    >
      <input
        ref={input}
        type="range"
        aria-label={label}
        aria-valuetext={formatQuantity(value, param.unit)}
        aria-description={param.help}
        min={min}
        max={max}
        step={step}
        value={position}
        onInput={({ currentTarget }) => move(currentTarget.valueAsNumber)}
        onKeyDown={({ key }) => {
          keyIsDown.current = /^(Arrow|Page)/.test(key);
        }}
        onKeyUp={() => keyIsDown.current && release()}
        onPointerDown={() => {
          clearTimeout(restTimer.current);
          restTimer.current = window.setTimeout(() => setResting(true), LONG_PRESS);
        }}
        onPointerUp={release}
        onPointerCancel={release}
        onBlur={release}
      />
    </div>
  );
}
