import { ChevronDown, Route, Trash2 } from "lucide-react";
import { type ReactElement, useEffect, useState } from "react";
import { describeCar } from "../../sim/spec.ts";
import { suggestedScale, TRACK_SCALES } from "../../sim/world/road-scale.ts";
import {
  deleteSavedTrack,
  openSavedTrack,
  type SavedTrack,
  savedTracks,
  saveTrack,
  trackKeyOf,
} from "../storage/tracks.ts";
import { useDocuments } from "../store/documents.ts";
import { messageOf, notify, notifyError } from "../store/notices.ts";
import { findTrackPreset, OPENING_TRACK, TRACK_PRESETS } from "../store/presets.ts";
import { presetTrack } from "../store/trackDocument.ts";
import { openTrack } from "../store/trackEdits.ts";
import type { TrackDocument } from "../store/types.ts";
import { editedCar } from "../store/workbench.ts";
import { Button } from "../ui/Button.tsx";
import { download } from "../ui/download.ts";
import { Menu, MenuChoice, MenuHeading, MenuItem, MenuSeparator, SubMenu } from "../ui/Menu.tsx";

function openPreset(id: string, scale?: number): void {
  const preset = findTrackPreset(id);
  if (preset) openTrack(presetTrack(preset, scale));
}

function ShippedTracks({ track: { preset, spec } }: { track: TrackDocument }): ReactElement {
  const [options] = useState(() =>
    TRACK_PRESETS.map((shipped) => ({
      value: shipped.id,
      label: presetTrack(shipped).spec.name,
      hint: shipped.lesson,
    })),
  );
  const car = editedCar();
  const suited = suggestedScale(describeCar(car.spec));
  const scales = TRACK_SCALES.map((scale) => ({
    value: String(scale),
    label: `×${scale}${scale === suited ? `, suits ${car.name}` : ""}`,
  }));
  return (
    <>
      <MenuChoice value={preset?.id} options={options} onChange={(id) => openPreset(id)} />
      {preset && (spec.road || spec.waypoint.length > 0) && (
        <>
          <MenuSeparator />
          <SubMenu label={`Scale: ×${preset.scale}`} hint="Shrink it for a toy, or grow it for a truck">
            <MenuChoice
              value={String(preset.scale)}
              options={scales}
              onChange={(scale) => openPreset(preset.id, Number(scale))}
            />
          </SubMenu>
        </>
      )}
    </>
  );
}

function openSaved(saved: SavedTrack): void {
  try {
    openTrack(openSavedTrack(saved));
  } catch (error) {
    notify(messageOf(error), "error", { label: "Download", run: () => download(saved.file, saved.text) });
  }
}

async function deleteTrack(track: TrackDocument): Promise<void> {
  openPreset(OPENING_TRACK.id);
  const twins = (await savedTracks()).filter(({ file, text }) => file === track.file && text === track.text);
  await Promise.all(twins.map(({ key }) => deleteSavedTrack(key)));
  notify(`Deleted ${track.spec.name}.`, "info", { label: "Put it back", run: () => saveTrack(track) });
}

function OwnTracks({ track }: { track: TrackDocument }): ReactElement | null {
  const [saved, setSaved] = useState<SavedTrack[]>([]);
  useEffect(() => {
    // Where storage is blocked there are none, and saving has said so.
    savedTracks().then(setSaved, () => {});
  }, []);
  if (saved.length === 0) return null;
  const openKey = track.preset ? undefined : trackKeyOf(track.id);
  // A file that was opened twice is listed once, by the open entry if that is one of them.
  const listed = new Map<string, SavedTrack>();
  for (const each of saved) {
    const content = `${each.file}\n${each.text}`;
    if (each.key === openKey || !listed.has(content)) listed.set(content, each);
  }
  return (
    <>
      <MenuSeparator />
      <MenuHeading>Your tracks, kept in this browser</MenuHeading>
      <MenuChoice
        value={openKey}
        options={[...listed.values()].map(({ key, name }) => ({ value: key, label: name }))}
        onChange={(picked) => saved.filter(({ key }) => key === picked && key !== openKey).forEach(openSaved)}
      />
      {openKey && (
        <MenuItem icon={Trash2} onSelect={() => deleteTrack(track).catch(notifyError)}>
          Delete {track.spec.name}
        </MenuItem>
      )}
    </>
  );
}

export function TrackMenu(): ReactElement {
  const track = useDocuments((documents) => documents.track);
  const scale = track.preset?.scale ?? 1;
  const label = scale === 1 ? track.spec.name : `${track.spec.name} ×${scale}`;
  return (
    <Menu
      trigger={
        <Button variant="quiet" className="top-bar-menu" icon={Route} aria-label={`Track: ${label}`}>
          <span className="truncate">{label}</span>
          <ChevronDown size={13} aria-hidden />
        </Button>
      }
    >
      <ShippedTracks track={track} />
      <OwnTracks track={track} />
    </Menu>
  );
}
