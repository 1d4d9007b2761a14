import "./frame.css";
import { Tooltip } from "radix-ui";
import type { ReactElement } from "react";
import { DropZone } from "../files/DropZone.tsx";
import { usePanels } from "../store/panels.ts";
import { Boundary } from "./Boundary.tsx";
import { KeysDialog } from "./KeysDialog.tsx";
import { Layout } from "./Layout.tsx";
import { Notices } from "./Notices.tsx";
import { TopBar } from "./TopBar.tsx";

export function App(): ReactElement {
  const dialog = usePanels((panels) => panels.dialog);
  return (
    <Tooltip.Provider delayDuration={400}>
      <div className="app">
        <Boundary name="The top bar">
          <TopBar />
        </Boundary>
        <Layout />
      </div>
      <Boundary name="The dialog" key={dialog}>
        {dialog === "keys" && <KeysDialog />}
      </Boundary>
      <DropZone />
      <Notices />
    </Tooltip.Provider>
  );
}
