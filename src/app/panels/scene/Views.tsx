import { lazy, type ReactElement, Suspense, useMemo } from "react";
import useMeasure from "react-use-measure";
import { useLive } from "../../state/playback/status.ts";
import { useViewSettings } from "../../state/store/viewSettings.ts";
import { useWorkbench } from "../../state/store/workbench.ts";
import { useHudForm } from "../hud/hudForm.ts";
import { useAim } from "./camera/aim.ts";
import { boundsOf, CourseMap } from "./camera/courseMap.ts";
import { useCameraGestures } from "./camera/useCameraGestures.ts";
import { FoldedControls } from "./FoldedControls.tsx";
import { Legend } from "./Legend.tsx";
import { layOutViews } from "./layout.ts";
import { SceneCanvas } from "./SceneCanvas.tsx";
import { SceneContents } from "./SceneContents.tsx";
import { Tags } from "./Tags.tsx";
import { Toolbar } from "./Toolbar.tsx";
import { ViewLabel } from "./ViewLabel.tsx";
import { cellOf } from "./ViewRenderer.tsx";
import { useWaypointEditor } from "./waypoints/editorState.ts";

const MapEditor = lazy(async () => ({
  default: (await import("./waypoints/MapEditor.tsx")).MapEditor,
}));

/** The picture, divided into its views, with the controls that lie over them. */
export function Views(): ReactElement {
  const [frame, { width, height }] = useMeasure();
  const cars = useLive((status) => status.cars);
  const track = useLive((status) => status.track);
  const overhead = useViewSettings(({ camera }) => camera === "course");
  const shared = useViewSettings((settings) => settings.shared) && cars.length > 1;
  const hudForm = useHudForm();
  const editor = useWaypointEditor();
  const { editedId, drivenId } = useWorkbench();
  // A shared view stays with the car that the user drives, even while another is being tuned.
  const focusId = cars.some(({ id, driver }) => id === drivenId && driver === "user") ? drivenId : editedId;

  const aim = useAim((state) => (overhead ? state : undefined));
  // The map holds still while its waypoints move.
  const framed = editor?.framed ?? track;
  const bounds = useMemo(() => (overhead ? boundsOf(framed) : undefined), [overhead, framed]);
  const map = bounds && aim && new CourseMap(bounds, { width, height }, aim);
  const views = width * height > 0 ? layOutViews(cars, focusId, shared || overhead, { width, height }) : [];

  return (
    <>
      <SceneCanvas>
        <SceneContents views={views} map={map} />
      </SceneCanvas>
      <div ref={frame} className="scene-views" {...useCameraGestures(map)}>
        {views.map((view) => (
          <section
            key={view.shared ? "shared" : view.car.id}
            className={`scene-view ${views.length > 1 && view.car.id === editedId ? "edited" : ""}`}
            aria-label={view.shared ? "View of all cars" : `View of ${view.car.name}`}
            style={{
              left: view.left,
              top: view.top,
              width: view.width,
              height: view.height,
              color: view.car.color,
            }}
          >
            {view.shared && <Tags cars={cars} />}
            {!editor && <ViewLabel car={view.car} cell={cellOf(view, map)} />}
          </section>
        ))}
        <Suspense>{editor && map && <MapEditor map={map} tool={editor.tool} />}</Suspense>
      </div>
      <FoldedControls>
        {views.length > 0 && !overhead && (
          <Legend
            cars={cars}
            color={views.length > 1 ? "currentColor" : views[0].car.color}
            iconsOnly={hudForm === "bar"}
          />
        )}
        <Toolbar upright={views.length > 1} />
      </FoldedControls>
    </>
  );
}
