import { create } from "zustand";

/** Share links hold these, so they never change. */
export const TAB_IDS = ["report", "advice", "differences", "tire", "gearing", "toml", "tune"] as const;
export type TabId = (typeof TAB_IDS)[number];
export type DialogId = "keys" | "pads" | "resize" | "share";

interface Panels {
  /** The open tab under the scene, if any. */
  readonly tab?: TabId;
  readonly dialog?: DialogId;
  /** What the sender of a link wrote. */
  readonly note?: string;
  /** The slider that is being pointed out. Each time has a new object, so that a second time shows too. */
  readonly revealed?: { readonly key: string };
}

export const usePanels = create<Panels>(() => ({}));

export const openTab = (tab: TabId | undefined): void => usePanels.setState({ tab });

export const openDialog = (dialog: DialogId | undefined): void => usePanels.setState({ dialog });

/** Scrolls to a key's or a feel slider's row in the edited car's sliders. */
export function revealSlider(key: string): void {
  const revealed = { key };
  usePanels.setState({ revealed });
  setTimeout(() => {
    if (usePanels.getState().revealed === revealed) usePanels.setState({ revealed: undefined });
  }, 2500);
}
