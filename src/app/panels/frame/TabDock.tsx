import { ChevronDown } from "lucide-react";
import type { ReactElement } from "react";
import { IconButton } from "../../plumbing/ui/Button.tsx";
import { openTab, usePanels } from "../../state/store/panels.ts";
import { useWorkbench } from "../../state/store/workbench.ts";
import { tabPane } from "./panes.tsx";
import { useOfferedTabs } from "./tabs.ts";

/** The tabs can all be shut, so they are buttons that expand a panel and not a tab list. */
export function TabDock(): ReactElement {
  const openId = usePanels((panels) => panels.tab);
  const broken = useWorkbench(({ cars, editedId }) =>
    cars.some((car) => car.id === editedId && car.document.draft),
  );
  const offered = useOfferedTabs();
  const open = offered.find(({ id }) => id === openId);
  return (
    <div className="tabs">
      <nav className="tab-strip" aria-label="Tabs">
        {offered.map(({ id, label }) => (
          <button
            key={id}
            type="button"
            className="tab"
            aria-expanded={id === openId}
            onClick={() => openTab(id === openId ? undefined : id)}
          >
            {label}
            {id === "toml" && broken && <span className="bad"> · error</span>}
          </button>
        ))}
        <span className="spacer" />
        {open && <IconButton icon={ChevronDown} label="Close the tab" onClick={() => openTab(undefined)} />}
      </nav>
      {open && tabPane(open)}
    </div>
  );
}
