import { type CarSize, resizeChanges, resizeWarnings } from "../../../formats/car/resize.ts";
import { describeCar } from "../../../schema/spec.ts";
import { suggestedScale } from "../../../tracks/road-scale.ts";
import { setValues } from "./carEdits.ts";
import { findOpenCar, useDocuments, whileTrackIsOpen } from "./documents.ts";
import { notify, notifyAbout } from "./notices.ts";
import { findTrackPreset } from "./presets.ts";
import { presetTrack } from "./tomlTrack.ts";
import { openTrack } from "./trackEdits.ts";

/** A shipped course is laid out for one size of car. */
function offerTrackScale(length: number): void {
  const { track } = useDocuments.getState();
  const preset = track.preset && findTrackPreset(track.preset.id);
  const scale = suggestedScale({ length });
  const hasCourse = track.spec.road || track.spec.waypoint.length > 0;
  if (!preset || !hasCourse || scale === track.preset?.scale) return;
  notifyAbout({ holds: whileTrackIsOpen() }, "The track was laid out for a car of another size.", "info", {
    label: `Scale it ×${scale}`,
    run: () => openTrack(presetTrack(preset, scale)),
  });
}

/** One undo step. Throws a `ParamError` if a value would leave its limits. */
export function resizeCar(id: string, size: CarSize): void {
  const before = findOpenCar(id);
  if (!before || !setValues(id, resizeChanges(before.current.values, size))) return;
  const { spec } = before.current;
  for (const warning of resizeWarnings(spec)) notify(`${warning}.`, "warning");
  offerTrackScale(size.length ?? describeCar(spec).length);
}
