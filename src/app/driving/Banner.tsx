import { TriangleAlert, X } from "lucide-react";
import { type ReactElement, type ReactNode, useState } from "react";
import { closeLoop, driveOn } from "../live/commands.ts";
import { live } from "../live/live.ts";
import { useLive } from "../live/status.ts";
import { useFrameEffect } from "../live/useFrameEffect.ts";
import { useWorkbench } from "../store/workbench.ts";
import { Button, IconButton } from "../ui/Button.tsx";

const driveOnButton = (
  <Button variant="primary" onClick={driveOn}>
    Drive on from here
  </Button>
);
const closeButton = <IconButton icon={X} label="Back to the drive" shortcut="Esc" onClick={closeLoop} />;

function useIsLost(): boolean {
  const [lost, setLost] = useState(false);
  useFrameEffect(() => {
    const now = live.car(useWorkbench.getState().drivenId)?.now;
    // A car that is still fast has only run wide.
    const isLost = now?.read("lost") === 1 && (lost || now.read("speed") < 8);
    if (isLost !== lost) setLost(isLost);
  });
  return lost;
}

/** The one thing that the user most needs to know now. */
function useMessage(): ReactNode {
  const { showing, title, wheel, paused, rewound } = useLive();
  const lost = useIsLost();
  const [hasDriven, setHasDriven] = useState(false);
  if (wheel === "user" && !hasDriven) setHasDriven(true);
  if (showing === "manoeuvre")
    return (
      <>
        <p>{title}</p>
        {closeButton}
      </>
    );
  if (showing === "what-if")
    return (
      <>
        <p>Drag a slider to drive this again</p>
        {driveOnButton}
        {closeButton}
      </>
    );
  if (showing === "recording")
    return (
      <>
        <p>A recorded drive</p>
        {driveOnButton}
        {closeButton}
      </>
    );
  if (rewound)
    return (
      <>
        <p>Looking back</p>
        {driveOnButton}
      </>
    );
  if (paused)
    return (
      <p>
        Paused. <kbd>P</kbd> plays, <kbd>H</kbd> takes one step
      </p>
    );
  if (wheel === "user")
    return (
      lost && (
        <p>
          Off the road? <kbd>R</kbd> puts you back
        </p>
      )
    );
  if (hasDriven) return undefined;
  return (
    <>
      <p className="with-keys">
        Press <kbd>W</kbd> to take the wheel, drag any slider
      </p>
      <p className="with-touch">Touch a pedal to take the wheel</p>
    </>
  );
}

export function Banner(): ReactElement {
  const message = useMessage();
  const cars = useLive((status) => status.cars);
  const failed = cars.filter(({ failure }) => failure !== undefined);
  return (
    <div className="hud-banners">
      {failed.map(({ id, name, failure }) => (
        <div key={id} className="hud-banner hud-failure" role="alert">
          <TriangleAlert size={14} aria-hidden />
          <p>
            <b>{name}</b> is paused, as its motion stopped being finite. Likely cause: {failure}. It drives on
            once you change a value.
          </p>
        </div>
      ))}
      <div className="hud-banner" role="status">
        {message}
      </div>
    </div>
  );
}
