import type { ReactElement } from "react";
import { Segmented } from "../../plumbing/ui/Segmented.tsx";
import { type Mode, useTunerSettings } from "../../state/tuner/settings.ts";
import { MatchMode } from "./match/MatchMode.tsx";
import { RosterMode } from "./roster/RosterMode.tsx";
import { SweepMode } from "./sweep/SweepMode.tsx";
import { TargetsMode } from "./targets/TargetsMode.tsx";
import "./tune.css";
import "./modes.css";

const MODES: Record<Mode, { label: string; Content: () => ReactElement }> = {
  targets: { label: "To targets", Content: TargetsMode },
  match: { label: "To a recorded drive", Content: MatchMode },
  roster: { label: "Fair roster", Content: RosterMode },
  sweep: { label: "Sweep", Content: SweepMode },
};

const OPTIONS = (Object.keys(MODES) as Mode[]).map((value) => ({ value, label: MODES[value].label }));

/** Each mode gives its `Actions`, for the top right, and a `.tune-columns` below. */
export function TuneTab(): ReactElement {
  const mode = useTunerSettings((settings) => settings.mode);
  const { Content } = MODES[mode];
  return (
    <div className="tune">
      <Segmented
        label="What to tune"
        value={mode}
        options={OPTIONS}
        onChange={(next) => useTunerSettings.setState({ mode: next })}
      />
      <Content />
    </div>
  );
}
