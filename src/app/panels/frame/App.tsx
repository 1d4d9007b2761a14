import "./frame.css";
import { Tooltip } from "radix-ui";
import { lazy, type ReactElement } from "react";
import { useCompact } from "../../plumbing/ui/screen.ts";
import { usePanels } from "../../state/store/panels.ts";
import { DropZone } from "../files/DropZone.tsx";
import { SharedNote } from "../share/SharedNote.tsx";
import { CompactLayout } from "./compact/CompactLayout.tsx";
import { ErrorBoundary } from "./ErrorBoundary.tsx";
import { KeysDialog } from "./KeysDialog.tsx";
import { TiledLayout } from "./TiledLayout.tsx";
import { TopBar } from "./TopBar.tsx";

const ShareDialog = lazy(async () => ({ default: (await import("../share/ShareDialog.tsx")).ShareDialog }));
const ResizeDialog = lazy(async () => ({
  default: (await import("../sliders/ResizeDialog.tsx")).ResizeDialog,
}));
const PadSetup = lazy(async () => ({ default: (await import("../pads/PadSetup.tsx")).PadSetup }));

export function App(): ReactElement {
  const dialog = usePanels((panels) => panels.dialog);
  const compact = useCompact();
  const header = (
    <>
      <ErrorBoundary name="The top bar">
        <TopBar compact={compact} />
      </ErrorBoundary>
      <SharedNote />
    </>
  );
  return (
    <Tooltip.Provider>
      {compact ? (
        <CompactLayout header={header} />
      ) : (
        <div className="app">
          {header}
          <TiledLayout />
        </div>
      )}
      <ErrorBoundary name="The dialog" key={dialog}>
        {dialog === "keys" && <KeysDialog />}
        {dialog === "pads" && <PadSetup />}
        {dialog === "resize" && <ResizeDialog />}
        {dialog === "share" && <ShareDialog />}
      </ErrorBoundary>
      <DropZone />
    </Tooltip.Provider>
  );
}
