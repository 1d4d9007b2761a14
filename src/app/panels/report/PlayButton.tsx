import { Play, Square } from "lucide-react";
import type { ReactElement } from "react";
import { LAB_METRICS, type LabMetricName } from "../../../lab/metrics.ts";
import { usePressWord } from "../../plumbing/ui/screen.ts";
import { Tip } from "../../plumbing/ui/Tip.tsx";
import { usePlayback } from "../../state/playback/context.ts";
import { useLive } from "../../state/playback/status.ts";
import "./report.css";

/** A figure's name, which plays its manoeuvre. */
export function PlayButton({ figure }: { figure: LabMetricName }): ReactElement {
  const playback = usePlayback();
  const playing = useLive((status) => status.figure === figure);
  const { label, method } = LAB_METRICS[figure];
  const press = usePressWord();
  const Icon = playing ? Square : Play;
  return (
    <Tip content={`${method} ${press} to ${playing ? "stop" : "watch it"}.`}>
      <button
        type="button"
        className="report-play"
        aria-pressed={playing}
        onClick={() => playback.toggleManoeuvre(figure)}
      >
        <Icon size={10} aria-hidden />
        {label}
      </button>
    </Tip>
  );
}
