import { Bot, ChevronDown, Keyboard, Pointer } from "lucide-react";
import type { ReactElement } from "react";
import { Button } from "../../plumbing/ui/Button.tsx";
import { Menu, MenuCheck, MenuChoice, MenuSeparator } from "../../plumbing/ui/Menu.tsx";
import { useTouchScreen } from "../../plumbing/ui/screen.ts";
import { usePlayback } from "../../state/playback/context.ts";
import { useLive } from "../../state/playback/status.ts";
import { setCpuDrifts, setDriver } from "../../state/store/choices.ts";
import { useDocuments } from "../../state/store/documents.ts";
import { canDrive, useWorkbench } from "../../state/store/workbench.ts";

const DRIVERS = [
  { value: "none", label: "You drive", hint: "With the keys or a gamepad", needs: "" },
  { value: "racing", label: "CPU races", hint: "As fast round the road as this car can go", needs: "a road" },
  { value: "waypoints", label: "CPU follows waypoints", hint: "From each to the next", needs: "waypoints" },
] as const;

export function DriverMenu(): ReactElement {
  const playback = usePlayback();
  const track = useDocuments((documents) => documents.track.spec);
  const cpu = useWorkbench((workbench) => workbench.driver);
  const cpuDrifts = useWorkbench((workbench) => workbench.cpuDrifts);
  const current = useLive((live) => live.drivenBy) === "user" ? "none" : cpu;
  const label = DRIVERS.find(({ value }) => value === current)?.label;
  const touchScreen = useTouchScreen();
  const userIcon = touchScreen ? Pointer : Keyboard;
  const options = DRIVERS.map((driver) => {
    if (driver.value === "none" && touchScreen) return { ...driver, hint: "With the pedals or a gamepad" };
    return canDrive(driver.value, track)
      ? driver
      : { ...driver, disabled: true, hint: `Needs a track with ${driver.needs}` };
  });
  return (
    <Menu
      trigger={
        <Button
          variant="quiet"
          className="top-bar-menu"
          icon={current === "none" ? userIcon : Bot}
          aria-label={`Driver: ${label}`}
        >
          <span className="truncate">{label}</span>
          <ChevronDown size={13} aria-hidden />
        </Button>
      }
    >
      <MenuChoice
        value={current}
        options={options}
        onChange={(driver) => {
          if (driver === "none") return playback.takeWheel();
          setDriver(driver);
          playback.handWheelBack();
        }}
      />
      <MenuSeparator />
      <MenuCheck
        checked={cpuDrifts}
        onChange={setCpuDrifts}
        hint="At marked waypoints, and where a kart gains by it"
      >
        Let the CPU drift
      </MenuCheck>
    </Menu>
  );
}
