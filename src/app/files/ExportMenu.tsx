import { ChevronDown, ClipboardCopy, Download, Route, Table } from "lucide-react";
import type { ReactElement } from "react";
import { useEditedCar, useWorkbench } from "../store/workbench.ts";
import { downloadTelemetry } from "../timeline/telemetryCsv.ts";
import { Button } from "../ui/Button.tsx";
import { Menu, MenuHeading, MenuItem, MenuSeparator } from "../ui/Menu.tsx";
import { copyCar, downloadCar, downloadTrack } from "./exports.ts";

function Entries(): ReactElement {
  const { id, name, document } = useEditedCar();
  const track = useWorkbench((workbench) => workbench.track);
  return (
    <>
      <MenuHeading>{name}</MenuHeading>
      <MenuItem
        icon={Download}
        hint={`${document.file}, with only your changes different`}
        onSelect={() => downloadCar(document)}
      >
        Download TOML
      </MenuItem>
      <MenuItem icon={ClipboardCopy} onSelect={() => copyCar(document)}>
        Copy TOML
      </MenuItem>
      <MenuSeparator />
      <MenuItem icon={Table} hint="This car's drive so far" onSelect={() => downloadTelemetry(id)}>
        Telemetry as CSV
      </MenuItem>
      <MenuItem icon={Route} hint={track.spec.name} onSelect={() => downloadTrack(track)}>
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
