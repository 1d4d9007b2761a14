import { decodeFile } from "../../formats/text.ts";
import { FIGURES, type FigureName } from "../../lab/figures.ts";
import { TABS } from "../frame/tabs.ts";
import { playRecording } from "../live/commands.ts";
import { usePlayed } from "../report/play.ts";
import { unpackCar } from "../storage/schema.ts";
import { setBench } from "../store/bench.ts";
import { useChoices } from "../store/choices.ts";
import { usePanels } from "../store/panels.ts";
import { TRACK_PRESETS } from "../store/presets.ts";
import { presetTrack, trackDocument } from "../store/trackDocument.ts";
import { checkSharedSize, fromFragment, readShared, type SharedBench } from "./format.ts";

const isFigure = (name = ""): name is FigureName => Object.hasOwn(FIGURES, name);

/** Its cars are new ones, so the user's own stay as they are in the garage. Nothing changes if a part is bad. */
function openShared(bench: SharedBench): void {
  const { cars, edited, driven, track, settings, note, tab, manoeuvre, recording } = bench;
  const opened = cars.map(unpackCar);
  const shipped = TRACK_PRESETS.find(({ text }) => text === track.text);
  setBench(opened, shipped ? presetTrack(shipped) : trackDocument(track.text, track.file));
  useChoices.setState({ ...settings, editedId: opened[edited]?.id, drivenId: opened[driven]?.id });
  usePanels.setState({ note, tab: TABS.find(({ id }) => id === tab)?.id });
  if (recording !== undefined) playRecording(recording);
  else if (isFigure(manoeuvre)) usePlayed.setState({ figure: manoeuvre });
}

export async function openLink(fragment: string): Promise<void> {
  openShared(readShared(await fromFragment(fragment), "This link"));
}

export async function openSavedFile(file: File): Promise<void> {
  checkSharedSize(file.size, file.name);
  const { text } = decodeFile(new Uint8Array(await file.arrayBuffer()), file.name, "telemetry");
  openShared(readShared(text, file.name));
}
