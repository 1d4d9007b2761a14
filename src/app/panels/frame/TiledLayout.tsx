import { type ReactElement, useEffect, useRef } from "react";
import { Group, Panel, Separator, usePanelRef } from "react-resizable-panels";
import { openTab, usePanels } from "../../state/store/panels.ts";
import { benchBar, plots, scenePane, sliders, timeline } from "./panes.tsx";
import { TabDock } from "./TabDock.tsx";
import { TABS } from "./tabs.ts";

const TAB_STRIP_PIXELS = 34;
/** As high as the report card. */
const DOCK_PIXELS = 270;

/** Opens and shuts with its tabs, and they with it. */
function DockPanel(): ReactElement {
  const panel = usePanelRef();
  const tab = usePanels((panels) => panels.tab);
  const lastTab = useRef(TABS[0].id);
  const openSize = useRef(Math.max(0.32 * innerHeight, DOCK_PIXELS));
  useEffect(() => {
    if (tab) lastTab.current = tab;
    if (!tab) panel.current?.collapse();
    else if (panel.current?.isCollapsed()) panel.current.resize(openSize.current);
  }, [tab, panel]);
  return (
    <Panel
      panelRef={panel}
      collapsible
      collapsedSize={TAB_STRIP_PIXELS}
      defaultSize={tab ? openSize.current : TAB_STRIP_PIXELS}
      minSize={150}
      onResize={({ inPixels }, _id, before) => {
        const [isOpen, wasOpen] = [inPixels, before?.inPixels ?? inPixels].map(
          (size) => size > 2 * TAB_STRIP_PIXELS,
        );
        if (isOpen) openSize.current = Math.max(inPixels, DOCK_PIXELS);
        if (isOpen !== wasOpen) openTab(isOpen ? lastTab.current : undefined);
      }}
    >
      <TabDock />
    </Panel>
  );
}

/** Every panel at once, with dividers to drag. */
export function TiledLayout(): ReactElement {
  return (
    <main className="tiled">
      <Group>
        <Panel minSize={600} className="work-area">
          {benchBar}
          <Group orientation="vertical">
            <Panel minSize={200}>
              <Group>
                <Panel minSize={360}>{scenePane(timeline)}</Panel>
                <Separator className="divider" aria-label="Resize the plots" />
                <Panel defaultSize="34%" minSize={230}>
                  {plots}
                </Panel>
              </Group>
            </Panel>
            <Separator className="divider" aria-label="Resize the tabs" />
            <DockPanel />
          </Group>
        </Panel>
        <Separator className="divider" aria-label="Resize the sliders" />
        <Panel defaultSize={304} minSize={270} maxSize={560} groupResizeBehavior="preserve-pixel-size">
          {sliders}
        </Panel>
      </Group>
    </main>
  );
}
