import { Plus, Trash2 } from "lucide-react";
import { type MouseEvent, type ReactElement, useEffect, useEffectEvent } from "react";
import type { Range } from "../../../sim/params/param.ts";
import { Button, IconButton } from "../../ui/Button.tsx";
import type { CourseMap } from "../camera/courseMap.ts";
import { stopEditing } from "./editorState.ts";
import { Handle } from "./Handle.tsx";
import { useWaypointEdits, type WaypointEdits } from "./useWaypointEdits.ts";
import "./waypoints.css";

/** More than this in view would overlap past use; zooming in shows the rest. */
const MOST_HANDLES = 300;
const POSITIVE: Range = [0.001, 100_000];

interface NumberFieldProps {
  label: string;
  unit: string;
  value: number | undefined;
  /** What an empty field means, if it may be empty. */
  placeholder?: string;
  onChange(value: number | undefined): void;
}

function NumberField({ label, unit, value, placeholder, onChange }: NumberFieldProps): ReactElement {
  const text = value === undefined ? "" : String(Number(value.toPrecision(6)));
  const commit = (field: HTMLInputElement): void => {
    if (field.value === text || !field.reportValidity()) return;
    onChange(field.value === "" ? undefined : field.valueAsNumber);
  };
  return (
    <label className="row">
      {label}
      <input
        key={text}
        className="field"
        type="number"
        step="any"
        min={POSITIVE[0]}
        max={POSITIVE[1]}
        required={placeholder === undefined}
        defaultValue={text}
        placeholder={placeholder}
        onBlur={({ currentTarget }) => currentTarget.validity.valid && commit(currentTarget)}
        onKeyDown={({ key, currentTarget }) => key === "Enter" && commit(currentTarget)}
      />
      <span className="muted">{unit}</span>
    </label>
  );
}

function Details({ index, edits }: { index: number; edits: WaypointEdits }): ReactElement {
  const { radius, drift, speed } = edits.waypoints[index];
  return (
    <div className="row" key={index}>
      <strong>No. {index + 1}</strong>
      <NumberField
        label="Radius"
        unit="m"
        value={radius}
        onChange={(to) => edits.change(index, { radius: to })}
      />
      <NumberField
        label="Speed"
        unit="km/h"
        placeholder="any"
        value={speed === undefined ? undefined : speed * 3.6}
        onChange={(to) =>
          edits.change(index, { speed: to === undefined ? undefined : Number((to / 3.6).toPrecision(7)) })
        }
      />
      <label className="row" title="The CPU drifts on the way to this waypoint">
        <input type="checkbox" checked={drift} onChange={() => edits.change(index, { drift: !drift })} />
        Drift
      </label>
      <IconButton icon={Trash2} label="Delete waypoint" shortcut="Del" onClick={() => edits.remove(index)} />
    </div>
  );
}

/** Lies over the course camera's picture, while the CPU drives on beneath it. */
export function WaypointEditor({ map }: { map: CourseMap }): ReactElement {
  const edits = useWaypointEdits(map.metresAPixel);
  const { waypoints, selected } = edits;
  const inView = [...waypoints.keys()].filter((index) => {
    const [x, y] = map.toPixels(waypoints[index].position);
    return index === selected || (x > 0 && x < map.size.width && y > 0 && y < map.size.height);
  });

  // A press with the mouse leaves nothing focused, so that the keys go on driving. These two still apply.
  const onKey = useEffectEvent((event: KeyboardEvent): void => {
    const inEditor = event.target === document.body || (event.target as Element).matches(".waypoint button");
    if (!inEditor) return;
    if (event.key === "Escape") stopEditing();
    else if ((event.key === "Delete" || event.key === "Backspace") && selected !== undefined)
      edits.remove(selected);
    else return;
    event.preventDefault();
  });
  useEffect(() => {
    document.addEventListener("keydown", onKey);
    return () => document.removeEventListener("keydown", onKey);
  }, []);

  const addAtPointer = ({ target, currentTarget, nativeEvent }: MouseEvent): void => {
    if (target === currentTarget) edits.add(map.toGround([nativeEvent.offsetX, nativeEvent.offsetY]));
  };
  return (
    <section className="waypoint-editor" aria-label="Waypoint editor" onDoubleClick={addAtPointer}>
      {inView.slice(0, MOST_HANDLES).map((index) => (
        <Handle key={index} index={index} map={map} edits={edits} />
      ))}
      <div className="waypoint-bar" onPointerDown={(event) => event.stopPropagation()}>
        {selected === undefined ? (
          <span className="muted">Drag a waypoint, or double-click to add one</span>
        ) : (
          <Details index={selected} edits={edits} />
        )}
        <Button icon={Plus} aria-label="Add waypoint" onClick={() => edits.add()}>
          Add
        </Button>
        <Button variant="primary" onClick={stopEditing}>
          Done
        </Button>
      </div>
    </section>
  );
}
