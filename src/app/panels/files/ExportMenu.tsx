import {
  Braces,
  ChevronDown,
  ClipboardCopy,
  Download,
  Gamepad2,
  type LucideIcon,
  Package,
  Route,
  Table,
} from "lucide-react";
import type { ReactElement } from "react";
import { levelSpecsOf } from "../../../worker/level/loaded.ts";
import { Button } from "../../plumbing/ui/Button.tsx";
import { Menu, MenuHeading, MenuItem, MenuSeparator } from "../../plumbing/ui/Menu.tsx";
import {
  copyCar,
  downloadCar,
  downloadTrack,
  type EngineTarget,
  exportTo,
} from "../../state/files/exports.ts";
import { downloadTelemetry } from "../../state/files/telemetryCsv.ts";
import { usePlayback } from "../../state/playback/context.ts";
import { fileNameOf } from "../../state/store/names.ts";
import { notifyError } from "../../state/store/notices.ts";
import { useEditedCar, useWorkbench } from "../../state/store/workbench.ts";
import { TwinExports } from "./TwinExports.tsx";

interface Engine {
  target: EngineTarget;
  icon: LucideIcon;
  label: string;
  hint: string;
}

const SAME_FEEL: readonly Engine[] = [
  { target: "godot-addon", icon: Package, label: "Godot 4 addon", hint: "A zip with this car as a scene" },
  { target: "unity", icon: Package, label: "Unity package", hint: "A zip. It has not been run in Unity." },
  {
    target: "json",
    icon: Braces,
    label: "JSON",
    hint: "For our library, or to update the car in Godot or Unity",
  },
  { target: "carvatar", icon: Gamepad2, label: "Carvatar", hint: "That game's TOML, from an arcade car" },
];

const OWN_VEHICLES: readonly Engine[] = [
  { target: "godot", icon: Gamepad2, label: "Godot 4 scene", hint: "A VehicleBody3D, from a suspension car" },
  { target: "rapier", icon: Gamepad2, label: "Rapier vehicle", hint: "A module, from a suspension car" },
];

function Entries(): ReactElement {
  const { id, name, document } = useEditedCar();
  const { spec } = document.current;
  const playback = usePlayback();
  const { track, trackName } = useWorkbench();
  const itemOf = ({ target, label, hint, icon }: Engine): ReactElement => (
    <MenuItem
      key={target}
      icon={icon}
      hint={hint}
      onSelect={() => exportTo(target, document).catch(notifyError)}
    >
      {label}
    </MenuItem>
  );
  return (
    <>
      <MenuHeading>{name}</MenuHeading>
      <MenuItem
        icon={Download}
        hint={`${fileNameOf(document)}, as it was but for your changes`}
        onSelect={() => downloadCar(document)}
      >
        Download TOML
      </MenuItem>
      <MenuItem icon={ClipboardCopy} onSelect={() => copyCar(document)}>
        Copy TOML
      </MenuItem>
      <MenuSeparator />
      {spec.model === "raycast" ? (
        <TwinExports car={document} engine={spec.raycast.engine} />
      ) : (
        <>
          <MenuHeading>Which engine? These keep the feel</MenuHeading>
          {SAME_FEEL.map(itemOf)}
          <MenuHeading>Starting points, on the engine's own vehicle</MenuHeading>
          {OWN_VEHICLES.map(itemOf)}
        </>
      )}
      <MenuSeparator />
      <MenuItem
        icon={Table}
        hint="This car's last three minutes, or the loop"
        onSelect={() => downloadTelemetry(id, playback).catch(notifyError)}
      >
        Telemetry as CSV
      </MenuItem>
      <MenuItem
        icon={Route}
        hint={levelSpecsOf(track.spec).length > 0 ? `${trackName}, and its level beside it` : trackName}
        onSelect={() => downloadTrack(track).catch(notifyError)}
      >
        Track as TOML
      </MenuItem>
    </>
  );
}

export function ExportMenu(): ReactElement {
  return (
    <Menu
      align="end"
      trigger={
        <Button variant="primary" icon={Download}>
          Export
          <ChevronDown size={13} aria-hidden />
        </Button>
      }
    >
      <Entries />
    </Menu>
  );
}
