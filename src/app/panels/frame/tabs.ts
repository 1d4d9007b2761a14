import { type ComponentType, lazy } from "react";
import { gearCount } from "../../../worker/live/shifter.ts";
import { type TabId, usePanels } from "../../state/store/panels.ts";
import { editedIn, useWorkbench } from "../../state/store/workbench.ts";

export interface Tab {
  id: TabId;
  label: string;
  Content: ComponentType;
}

const tab = (id: TabId, label: string, load: () => Promise<ComponentType>): Tab => ({
  id,
  label,
  Content: lazy(async () => ({ default: await load() })),
});

/** The tabs under the scene. Each loads when it is first opened. */
export const TABS: readonly Tab[] = [
  tab("report", "Report card", async () => (await import("../report/ReportTab.tsx")).ReportTab),
  tab("advice", "Advice", async () => (await import("../advice/AdviceTab.tsx")).AdviceTab),
  tab(
    "differences",
    "Differences",
    async () => (await import("../differences/DifferencesTab.tsx")).DifferencesTab,
  ),
  tab("tire", "Tire", async () => (await import("../tire/TireTab.tsx")).TireTab),
  tab("gearing", "Gearing", async () => (await import("../gearing/GearingTab.tsx")).GearingTab),
  tab("toml", "TOML", async () => (await import("../toml/TomlTab.tsx")).TomlTab),
  tab("tune", "Tune", async () => (await import("../tuner/TuneTab.tsx")).TuneTab),
];

/** For a car without gears, only the Drive folder opens the Gearing tab. */
export function useOfferedTabs(): Tab[] {
  const openId = usePanels((panels) => panels.tab);
  const geared = useWorkbench((workbench) => gearCount(editedIn(workbench).document.current.spec) > 0);
  return TABS.filter(({ id }) => id !== "gearing" || geared || id === openId);
}
