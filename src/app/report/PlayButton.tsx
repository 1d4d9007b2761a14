import { Play, Square } from "lucide-react";
import type { ReactElement } from "react";
import { FIGURES, type FigureName } from "../../lab/figures.ts";
import { Tip } from "../ui/Tip.tsx";
import { togglePlay, usePlayed } from "./play.ts";
import "./report.css";

/** A figure's name, which plays its manoeuvre. */
export function PlayButton({ figure }: { figure: FigureName }): ReactElement {
  const playing = usePlayed((played) => played.figure === figure);
  const { label, method } = FIGURES[figure];
  const Icon = playing ? Square : Play;
  return (
    <Tip content={`${method} Click to ${playing ? "stop" : "watch it"}.`}>
      <button type="button" className="report-play" aria-pressed={playing} onClick={() => togglePlay(figure)}>
        <Icon size={10} aria-hidden />
        {label}
      </button>
    </Tip>
  );
}
