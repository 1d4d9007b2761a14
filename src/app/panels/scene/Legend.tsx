import type { ReactElement, ReactNode } from "react";
import { simulatesWheels } from "../../../schema/description.ts";
import type { WheeledSpec } from "../../../schema/wheeled/params.ts";
import { Tip } from "../../plumbing/ui/Tip.tsx";
import type { ShownCar } from "../../state/playback/types.ts";
import { type Overlay, toggleOverlay, useViewSettings } from "../../state/store/viewSettings.ts";
import { STRAIN_COLOR } from "./car/Springs.tsx";
import "./legend.css";

interface Entry {
  overlay: Overlay;
  label: string;
  help: string;
  /** Strokes in a 16 × 16 box. `--car` is the car's colour. */
  glyph: ReactNode;
  shortcut?: string;
}

const isAligned = ({ alignment: { front, rear } }: WheeledSpec): boolean =>
  [front, rear].some(({ toe, camber }) => toe !== 0 || camber !== 0);

function entriesFor(cars: readonly ShownCar[], springsOn: boolean): Entry[] {
  const sprung = cars.some(({ spec }) => spec.model === "suspension");
  const estimated = cars.filter(({ description }) => !simulatesWheels(description));
  const entries: (Entry | false)[] = [
    {
      overlay: "velocity",
      label: "Velocity",
      help: "The arrow is where the car goes, and the dashes are where it points. The wedge between them is the slip angle.",
      glyph: (
        <>
          <path d="M4 14V2" strokeDasharray="2 2.5" />
          <path d="M4 14 13 3M8.5 3.5 13 3l.5 4.5" stroke="var(--car)" strokeWidth={1.8} />
        </>
      ),
    },
    estimated.length < cars.length && {
      overlay: "forces",
      label: "Tire force",
      help: "Each tire's force, inside the most that it can give. The ring turns thick and red when no grip is left.",
      glyph: <path d="M8 1.5a6.5 6.5 0 1 0 .01 0M8 8l3.5-3.5M8.5 4.5h3v3" />,
    },
    {
      overlay: "loads",
      label: estimated.length === cars.length ? "Load (estimate)" : "Load",
      help: `The weight on each wheel. The white collar marks an even share of the car's weight.${
        estimated.length > 0 ? " A model without tires estimates it from its acceleration." : ""
      }`,
      glyph: (
        <>
          <path d="M8 15V2" stroke="var(--car)" strokeWidth={4} strokeLinecap="butt" />
          <path d="M4.5 7h7" />
        </>
      ),
    },
    {
      overlay: "centerOfMass",
      label: "Centre of mass",
      help: "The centre of mass, with a plumb line to the ground. The higher it is, the more load moves in a turn.",
      glyph: (
        <>
          <circle cx={8} cy={8} r={5.5} />
          <path
            d="M8 2.5v11a5.5 5.5 0 0 1-5.5-5.5h11A5.5 5.5 0 0 0 8 2.5"
            fill="currentColor"
            stroke="none"
          />
        </>
      ),
    },
    {
      overlay: "skids",
      label: "Skid marks",
      help: "Left where a tire slips past its peak of grip, darker the more it slides. In daylight, dust and smoke go with them.",
      glyph: <path d="M3 14C3 8 5 5 9 2M9 14c0-4 1.5-6.5 5-9" strokeWidth={2} opacity={0.7} />,
    },
    (sprung || cars.some(({ spec }) => "alignment" in spec && (springsOn || isAligned(spec)))) && {
      overlay: "springs",
      label: sprung ? "Springs" : "Toe and camber",
      shortcut: "V",
      help: `${sprung ? "Red when squeezed, blue when stretched. The yellow line is the roll axis. " : ""}Green lines show how each wheel points and leans.`,
      glyph: (
        <>
          <path d="M2 3h12M2 13h12" stroke={STRAIN_COLOR.stretched} />
          <path d="M2 3v10M8 3v10M14 3v10" stroke={STRAIN_COLOR.squeezed} />
        </>
      ),
    },
  ];
  return entries.filter((entry) => entry !== false);
}

/** Says what is drawn around the car. Each line is also its switch. */
export function Legend({
  cars,
  color,
  iconsOnly,
}: {
  cars: readonly ShownCar[];
  color: string;
  iconsOnly: boolean;
}): ReactElement {
  const overlays = useViewSettings((settings) => settings.overlays);
  return (
    <fieldset className={`scene-legend ${iconsOnly ? "icons-only" : ""}`} aria-label="Drawn physics">
      {entriesFor(cars, overlays.springs).map(({ overlay, label, help, glyph, shortcut }) => (
        <Tip key={overlay} content={`${label}. ${help}`} shortcut={shortcut}>
          <button
            type="button"
            aria-label={label}
            aria-pressed={overlays[overlay]}
            onClick={() => toggleOverlay(overlay)}
          >
            <svg viewBox="0 0 16 16" aria-hidden="true" style={{ ["--car" as string]: color }}>
              {glyph}
            </svg>
            <span>{label}</span>
          </button>
        </Tip>
      ))}
    </fieldset>
  );
}
