import type { Diagnostic } from "../../../formats/diagnostic.ts";
import { parseRecording } from "../../../formats/drive.ts";
import { prepareDrive } from "../../../lab/tuner/match/drive.ts";
import type { TextFile } from "../../files/importers.ts";
import { warn } from "../../files/messages.ts";
import { messageOf } from "../../store/notices.ts";
import { openTab } from "../../store/panels.ts";
import { editedCar, useWorkbench } from "../../store/workbench.ts";
import { matchSearch } from "../search.ts";
import { useSettings } from "../settings.ts";

/** A drive that begins this near a track's start was driven on that track, m. */
const AT_THE_START = 0.5;

/** Opens a recorded drive in the Tune tab. Throws what the user should be told. */
export function importDrive({ name: file, text }: TextFile): void {
  const warnings: Diagnostic[] = [];
  const recorded = parseRecording(text, { file, onWarning: (warning) => warnings.push(warning) });
  try {
    prepareDrive(recorded, editedCar().spec);
  } catch (error) {
    throw new Error(`${file}: ${messageOf(error)}`);
  }
  const { x, y } = recorded.channels;
  const [startX, startY] = useWorkbench.getState().track.spec.start.position;
  const onTrack =
    x !== undefined && y !== undefined && Math.hypot(x[0] - startX, y[0] - startY) < AT_THE_START;
  matchSearch.clear();
  useSettings.setState({ mode: "match", recording: { file, recorded }, onTrack });
  openTab("tune");
  warn(warnings);
}
