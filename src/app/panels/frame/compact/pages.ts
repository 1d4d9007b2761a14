import { create } from "zustand";
import { openTab, type TabId, usePanels } from "../../../state/store/panels.ts";

type Pane = "cars" | "sliders" | "plots";
/** What the sheet under the scene shows. */
export type Page = Pane | TabId;

/** What shows while no tab is open. With none, the scene has the room. */
const usePane = create<{ pane: Pane | undefined }>(() => ({ pane: "sliders" }));

export function usePage(): Page | undefined {
  const { pane } = usePane();
  return usePanels(({ tab }) => tab) ?? pane;
}

export function openPage(page: Page | undefined): void {
  if (page === undefined || page === "cars" || page === "sliders" || page === "plots") {
    usePane.setState({ pane: page });
    openTab(undefined);
  } else openTab(page);
}

/** Shuts the sheet. Returns how to open it again as it was, which gives way to a page opened since. */
export function shutSheet(): () => void {
  const [{ pane }, { tab }] = [usePane.getState(), usePanels.getState()];
  openPage(undefined);
  return () => {
    if (usePane.getState().pane ?? usePanels.getState().tab) return;
    usePane.setState({ pane });
    openTab(tab);
  };
}

/** Opens the sliders whenever another panel points one out. Returns how to stop. */
export function followRevealedSliders(): () => void {
  return usePanels.subscribe(({ revealed }, before) => {
    if (revealed !== undefined && revealed !== before.revealed) openPage("sliders");
  });
}
