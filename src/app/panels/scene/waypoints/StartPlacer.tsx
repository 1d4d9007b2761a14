import { Navigation2 } from "lucide-react";
import { type MouseEvent, type ReactElement, useState } from "react";
import { DEGREE } from "../../../../core/constants.ts";
import type { Point } from "../../../../schema/param.ts";
import { planOf } from "../../../../tracks/track.ts";
import { Button } from "../../../plumbing/ui/Button.tsx";
import { usePressWord } from "../../../plumbing/ui/screen.ts";
import { setStart } from "../../../state/levels/levelEdits.ts";
import { placeOn } from "../../../state/levels/places.ts";
import { useDocuments } from "../../../state/store/documents.ts";
import { notify } from "../../../state/store/notices.ts";
import type { CourseMap } from "../camera/courseMap.ts";
import { stopEditing } from "./editorState.ts";
import { rounded } from "./edits.ts";
import { useEditorKeys } from "./useEditorKeys.ts";

/** The pointer must be this far from the start to give it a heading, px. */
const LEAST_REACH = 8;

const pixelOf = ({ nativeEvent }: MouseEvent): Point => [nativeEvent.offsetX, nativeEvent.offsetY];

/** Lies over the course camera's picture. One click puts the start, and a second one points it. */
export function StartPlacer({ map }: { map: CourseMap }): ReactElement {
  const track = useDocuments((documents) => documents.track.spec);
  /** Degrees, from the first click on. */
  const [aimed, setAimed] = useState<number>();
  const [left, top] = map.toPixels(planOf(track.start.position));
  const press = usePressWord();
  useEditorKeys();

  const headingTo = ([x, y]: Point): number | undefined =>
    Math.hypot(x - left, y - top) < LEAST_REACH
      ? undefined
      : Math.round(Math.atan2(top - y, x - left) / DEGREE);
  const put = (pixel: Point): void => {
    const [x, y] = map.toGround(pixel).map((metres) => rounded(metres, map.metresAPixel));
    const position = placeOn(track, [x, y]);
    if (!position)
      return void notify("The start would be over nothing there. Choose a place on the level.", "warning");
    setStart({ position });
    setAimed(track.start.heading);
  };
  const onClick = (event: MouseEvent): void => {
    if (event.target !== event.currentTarget) return;
    if (aimed === undefined) put(pixelOf(event));
    else {
      setStart({ heading: headingTo(pixelOf(event)) ?? aimed });
      stopEditing();
    }
  };
  const onPointerMove = (event: MouseEvent): void => {
    if (aimed !== undefined && event.target === event.currentTarget)
      setAimed(headingTo(pixelOf(event)) ?? aimed);
  };
  return (
    <section className="waypoint-editor pointing" aria-label="Start editor" {...{ onClick, onPointerMove }}>
      <Navigation2
        className="start-arrow"
        size={26}
        aria-hidden
        style={{ left, top, rotate: `${90 - (aimed ?? track.start.heading)}deg` }}
      />
      <div className="waypoint-bar" onPointerDown={(event) => event.stopPropagation()}>
        <span role="status">
          {press} where {aimed === undefined ? "the cars start" : "they should face"}
        </span>
        <Button variant="primary" onClick={stopEditing}>
          Done
        </Button>
      </div>
    </section>
  );
}
