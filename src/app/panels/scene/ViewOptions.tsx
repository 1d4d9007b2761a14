import type { ReactElement } from "react";
import type { Range } from "../../../schema/param.ts";
import type { Option } from "../../plumbing/ui/Menu.tsx";
import { Segmented } from "../../plumbing/ui/Segmented.tsx";
import {
  type Look,
  type Overlay,
  type Quality,
  toggleOverlay,
  useViewSettings,
} from "../../state/store/viewSettings.ts";
import { OwnBodyOptions } from "./body/OwnBodyOptions.tsx";
import { ABOVE_RANGE, useAim, zoomRange } from "./camera/aim.ts";
import "./view-options.css";

const LOOKS: readonly Option<Look>[] = [
  {
    value: "daylight",
    label: "Daylight",
    hint: "Sky, trees and dust. Cars pass through what stands beside the road.",
  },
  { value: "grid", label: "Grid", hint: "A plain dark grid, with only what the track's file has" },
];

const QUALITIES: readonly Option<Quality>[] = [
  { value: "auto", label: "Auto", hint: "Drops by itself when frames come slowly" },
  { value: "high", label: "High", hint: "Always sharp, at every frame" },
  { value: "low", label: "Low", hint: "Half the resolution, at 30 frames a second" },
];

function AimSlider({
  label,
  part,
  range,
}: {
  label: string;
  part: "zoom" | "around" | "above";
  range: Range;
}): ReactElement {
  return (
    <label>
      {label}
      <input
        type="range"
        min={range[0]}
        max={range[1]}
        step={(range[1] - range[0]) / 40}
        value={useAim((aim) => aim[part])}
        onChange={({ target }) => useAim.setState({ [part]: target.valueAsNumber })}
      />
    </label>
  );
}

function OverlayCheck({ overlay, label }: { overlay: Overlay; label: string }): ReactElement {
  const checked = useViewSettings(({ overlays }) => overlays[overlay]);
  return (
    <label>
      {label}
      <input type="checkbox" checked={checked} onChange={() => toggleOverlay(overlay)} />
    </label>
  );
}

/** What is changed seldom, and the keyboard's way to what a drag and the wheel do. */
export function ViewOptions(): ReactElement {
  const { camera, quality, look } = useViewSettings();
  return (
    <div className="scene-options stack">
      <AimSlider label="Zoom" part="zoom" range={zoomRange(camera)} />
      {camera === "orbit" && <AimSlider label="Around" part="around" range={[-Math.PI, Math.PI]} />}
      {camera === "orbit" && <AimSlider label="Height" part="above" range={ABOVE_RANGE} />}
      <OverlayCheck overlay="body" label="Body (B)" />
      <OverlayCheck overlay="waypoints" label="Waypoints" />
      <div>
        Scenery
        <Segmented
          label="Scenery"
          value={look}
          options={LOOKS}
          onChange={(value) => useViewSettings.setState({ look: value })}
        />
      </div>
      <div>
        Quality
        <Segmented
          label="Quality"
          value={quality}
          options={QUALITIES}
          onChange={(value) => useViewSettings.setState({ quality: value })}
        />
      </div>
      <OwnBodyOptions />
    </div>
  );
}
