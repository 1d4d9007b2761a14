import { Plus } from "lucide-react";
import type { MouseEvent, ReactElement } from "react";
import { planOf } from "../../../../tracks/track.ts";
import { Button } from "../../../plumbing/ui/Button.tsx";
import { usePressWord } from "../../../plumbing/ui/screen.ts";
import type { CourseMap } from "../camera/courseMap.ts";
import { Details } from "./Details.tsx";
import { stopEditing } from "./editorState.ts";
import { Handle } from "./Handle.tsx";
import { useEditorKeys } from "./useEditorKeys.ts";
import { useWaypointEdits } from "./useWaypointEdits.ts";

/** More than this in view would overlap past use; zooming in shows the rest. */
const MOST_HANDLES = 300;

/** Lies over the course camera's picture, while the CPU drives on beneath it. `lays` adds one at each click. */
export function WaypointEditor({ map, lays }: { map: CourseMap; lays: boolean }): ReactElement {
  const edits = useWaypointEdits(map.metresAPixel);
  const { waypoints, selected } = edits;
  const inView = [...waypoints.keys()].filter((index) => {
    const [x, y] = map.toPixels(planOf(waypoints[index].position));
    return index === selected || (x > 0 && x < map.size.width && y > 0 && y < map.size.height);
  });

  const press = usePressWord();
  useEditorKeys(selected === undefined ? undefined : () => edits.remove(selected));

  const addAtPointer = ({ target, currentTarget, nativeEvent }: MouseEvent): void => {
    if (target === currentTarget) edits.add(map.toGround([nativeEvent.offsetX, nativeEvent.offsetY]), lays);
  };
  return (
    <section
      className={`waypoint-editor ${lays ? "pointing" : ""}`}
      aria-label="Waypoint editor"
      {...{ [lays ? "onClick" : "onDoubleClick"]: addAtPointer }}
    >
      {inView.slice(0, MOST_HANDLES).map((index) => (
        <Handle key={index} index={index} map={map} edits={edits} />
      ))}
      <div className="waypoint-bar" onPointerDown={(event) => event.stopPropagation()}>
        {selected === undefined ? (
          <span className="muted">
            {lays
              ? `${press} along the way, in the order to drive it`
              : `Drag a waypoint, or double-${press.toLowerCase()} to add one`}
          </span>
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
