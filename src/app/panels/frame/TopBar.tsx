import { Keyboard, Redo2, Share2, Undo2 } from "lucide-react";
import { lazy, type ReactElement } from "react";
import { useStore } from "zustand";
import { Button, IconButton } from "../../plumbing/ui/Button.tsx";
import { hasLink } from "../../state/link/hasLink.ts";
import { redo, undo } from "../../state/store/bench.ts";
import { useDocuments } from "../../state/store/documents.ts";
import { openDialog } from "../../state/store/panels.ts";
import { ExportMenu } from "../files/ExportMenu.tsx";
import { ImportButton } from "../files/ImportButton.tsx";
import { DriverMenu } from "../tracks/DriverMenu.tsx";
import { TrackMenu } from "../tracks/TrackMenu.tsx";
import logo from "./logo.svg";

const LinkStatus = lazy(async () => ({ default: (await import("../link/LinkStatus.tsx")).LinkStatus }));

/** The compact layout has Export in its own bar. */
export function TopBar({ compact }: { compact: boolean }): ReactElement {
  const canUndo = useStore(useDocuments.temporal, ({ pastStates }) => pastStates.length > 0);
  const canRedo = useStore(useDocuments.temporal, ({ futureStates }) => futureStates.length > 0);
  return (
    <header className="top-bar">
      <h1>
        <img src={logo} alt="" width={22} height={22} />
        <span className={compact ? "visually-hidden" : undefined}>Gripbench</span>
      </h1>
      <TrackMenu />
      <DriverMenu />
      {hasLink() && <LinkStatus />}
      <div className="row top-bar-actions">
        <IconButton icon={Undo2} label="Undo" shortcut="Ctrl Z" disabled={!canUndo} onClick={undo} />
        <IconButton icon={Redo2} label="Redo" shortcut="Ctrl Shift Z" disabled={!canRedo} onClick={redo} />
        <span className="spacer" />
        <ImportButton />
        {!compact && <ExportMenu />}
        <Button icon={Share2} onClick={() => openDialog("share")}>
          Share
        </Button>
        <IconButton
          className="keys-button"
          icon={Keyboard}
          label="Keys"
          shortcut="?"
          onClick={() => openDialog("keys")}
        />
      </div>
    </header>
  );
}
