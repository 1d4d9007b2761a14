import { Flag, MapPin, Waypoints } from "lucide-react";
import { type ReactElement, useId } from "react";
import { DEGREE } from "../../../core/constants.ts";
import { surfacesOf } from "../../../tracks/track.ts";
import { Button } from "../../plumbing/ui/Button.tsx";
import { setStart } from "../../state/levels/levelEdits.ts";
import { placeOn } from "../../state/levels/places.ts";
import { live } from "../../state/playback/live.ts";
import { useDocuments } from "../../state/store/documents.ts";
import { notify } from "../../state/store/notices.ts";
import { useWorkbench } from "../../state/store/workbench.ts";
import { headingOf } from "../scene/car/heading.ts";
import { shownSample } from "../scene/car/samples.ts";
import { startEditing, type Tool } from "../scene/waypoints/editorState.ts";
import { LevelSettings } from "./LevelSettings.tsx";
import { NumberField } from "./NumberField.tsx";

/** The way to start under a roof or a bridge, which the map cannot see through. */
function startAtCar(): void {
  const { drivenId, track } = useWorkbench.getState();
  const pose = shownSample(live.car(drivenId))?.pose;
  if (!pose) return;
  const [x, y] = [pose[0], pose[1]].map((metres) => Number(metres.toFixed(2)));
  const position = placeOn(track.spec, [x, y], pose[2] + 0.5);
  if (position) setStart({ position, heading: Math.round(headingOf(pose) / DEGREE) });
  else notify("There is no ground under the car, so the start stays where it is.", "warning");
}

/** The start, the waypoints, and each level's scale and surfaces. */
export function LevelPanel({ onClose }: { onClose: () => void }): ReactElement {
  const track = useDocuments((documents) => documents.track.spec);
  const surfaceList = useId();
  const startTool = (tool: Tool): void => {
    startEditing(tool);
    onClose();
  };
  return (
    <div className="stack level-panel">
      <div className="row">
        <Button icon={Flag} onClick={() => startTool("start")}>
          Place the start
        </Button>
        <Button icon={Waypoints} onClick={() => startTool("lay")}>
          Lay waypoints
        </Button>
      </div>
      <div className="row">
        <Button icon={MapPin} onClick={startAtCar}>
          Start at the car
        </Button>
        <NumberField
          label="Heading"
          unit="°"
          value={track.start.heading}
          onCommit={(heading) => setStart({ heading })}
        />
      </div>
      {track.mesh?.map((mesh, index) => {
        const key = index;
        return (
          "file" in mesh && (
            <LevelSettings
              key={key}
              level={mesh}
              index={index}
              ground={track.surface}
              surfaceList={surfaceList}
            />
          )
        );
      })}
      <datalist id={surfaceList}>
        {surfacesOf(track).map((surface) => (
          <option key={surface} value={surface} />
        ))}
      </datalist>
    </div>
  );
}
