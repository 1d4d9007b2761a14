import { TriangleAlert, X } from "lucide-react";
import { type ReactElement, type ReactNode, useState } from "react";
import { Button, IconButton } from "../../plumbing/ui/Button.tsx";
import { isTouchScreen } from "../../plumbing/ui/screen.ts";
import { usePlayback } from "../../state/playback/context.ts";
import { useLive } from "../../state/playback/status.ts";
import { useWorkbench } from "../../state/store/workbench.ts";
import { useCarAlert } from "./carAlert.ts";
import { useExtraKeysHint } from "./extraKeys.ts";
import { RideOffer } from "./RideOffer.tsx";

interface LineProps {
  /** A key is written as [W]. */
  text: string;
  /** A car's name, which goes before the text just as the user wrote it. */
  subject?: string | undefined;
  className: string;
}

function Line({ text, subject, className }: LineProps): ReactElement {
  const parts = text.split(/[[\]]/);
  return (
    <p className={className}>
      {subject && <b>{subject} </b>}
      {parts.map((part, at) => (at % 2 === 1 ? <kbd key={part}>{part}</kbd> : part))}
    </p>
  );
}

const hint = (withKeys: string, withTouch: string, subject?: string): ReactElement => (
  <>
    <Line className="with-keys" text={withKeys} subject={subject} />
    <Line className="with-touch" text={withTouch} subject={subject} />
  </>
);

/** Some pages of an upright phone have no pedals, and the layout's styles then show `withoutPedals`. */
const pedalHint = (withKeys: string, withPedals: string, withoutPedals: string): ReactElement => (
  <>
    <Line className="with-keys" text={withKeys} />
    <Line className="with-touch with-pedals" text={withPedals} />
    <Line className="without-pedals" text={withoutPedals} />
  </>
);

const LOOP_WORDS = { "what-if": "Drag a slider to drive this again", recording: "A recorded drive" };

/** The one thing that the user most needs to know now. */
function useMessage(): ReactNode {
  const playback = usePlayback();
  const { showing, title, drivenBy, paused, rewound, cars } = useLive();
  const sameInputs = useWorkbench(({ comparison }) => comparison === "inputs");
  const hasCpu = useWorkbench(({ driver }) => driver !== "none");
  const alert = useCarAlert();
  const extraKeys = useExtraKeysHint();
  // How many cars there were when the user last drove: a hint is for those who have yet to try it.
  const [drivenCars, setDrivenCars] = useState(0);
  if (drivenBy === "user" && drivenCars !== cars.length) setDrivenCars(cars.length);
  if (showing !== "drive" || rewound) {
    return (
      <>
        <p>{showing === "drive" ? "Looking back" : showing === "manoeuvre" ? title : LOOP_WORDS[showing]}</p>
        {showing !== "manoeuvre" && (
          <Button variant="primary" onClick={() => playback.driveOn()}>
            Drive on from here
          </Button>
        )}
        {showing !== "drive" && (
          <IconButton
            icon={X}
            label="Back to the drive"
            shortcut="Esc"
            onClick={() => playback.closeLoop()}
          />
        )}
      </>
    );
  }
  if (paused) return hint("Paused. [P] plays, [H] takes one step", "Paused");
  if (alert?.kind === "overturned") {
    const effect = alert.hasRoad ? "puts it back on the road" : "puts it on its wheels";
    return hint(`has rolled over. [R] ${effect}`, `has rolled over. Reset ${effect}`, alert.name);
  }
  if (drivenBy === "cpu" && drivenCars < 2 && hasCpu && sameInputs && cars.length > 1) {
    // One car's inputs would not keep another on the course, so the CPU cannot give them all the same.
    const apart = "The CPU drives each its own way";
    return (
      <>
        {pedalHint(`${apart}. Press [W] to drive them all`, "Touch a pedal to drive them all", apart)}
        {cars.every(({ description }) => description.sprung) && (
          <Button onClick={() => playback.toggleManoeuvre("rollover_margin")}>Watch a swerve</Button>
        )}
      </>
    );
  }
  if (drivenBy === "cpu") {
    return (
      drivenCars === 0 &&
      pedalHint(
        "Press [W] to take the wheel, drag any slider",
        "Touch a pedal to take the wheel",
        "Open Sliders to drive it yourself",
      )
    );
  }
  if (alert?.kind === "finished")
    return hint("Finished. [R] starts the stage again", "Finished. Reset starts the stage again");
  if (alert?.kind === "off the road")
    return hint("Off the road? [R] puts you back", "Off the road? Reset puts you back");
  // A finger has a labelled button for each.
  if (!alert && extraKeys && !isTouchScreen()) return hint(extraKeys, "");
  const handBack = hasCpu ? ", [Esc] hands it to the CPU" : "";
  return alert && hint(`You have the wheel. [W] drives${handBack}`, "You have the wheel");
}

export function Banner(): ReactElement {
  const message = useMessage();
  const cars = useLive((status) => status.cars);
  const failed = cars.filter(({ failure }) => failure !== undefined);
  return (
    <>
      <div className="hud-notes">
        {failed.map(({ id, name, failure }) => (
          <div key={id} className="hud-banner hud-failure" role="alert">
            <TriangleAlert size={14} aria-hidden />
            <p>
              <b>{name}</b> is paused, as its motion stopped being finite. Likely cause: {failure}. It drives
              on once you change a value.
            </p>
          </div>
        ))}
        <RideOffer />
      </div>
      <div className="hud-banner hud-hint" role="status">
        {message}
      </div>
    </>
  );
}
