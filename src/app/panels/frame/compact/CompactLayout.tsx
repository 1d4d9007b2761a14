import { Activity, type ReactElement, useEffect } from "react";
import { followOnScreenKeyboard } from "../../../plumbing/ui/onScreenKeyboard.ts";
import { useTabletSize } from "../../../plumbing/ui/screen.ts";
import { TouchControls } from "../../hud/TouchControls.tsx";
import { useWaypointEditor } from "../../scene/waypoints/editorState.ts";
import { benchBar, plots, scenePane, sliders, tabPane, timeline } from "../panes.tsx";
import { TABS } from "../tabs.ts";
import { PageBar } from "./PageBar.tsx";
import { followRevealedSliders, shutSheet, usePage } from "./pages.ts";
import "./layout.css";
import "./panels.css";
import "./fingers.css";

const scene = scenePane();

/** One screen: the scene, a sheet with the timeline and one page, the pedals, and a bar that picks the page. */
export function CompactLayout({ header }: { header: ReactElement }): ReactElement {
  const tablet = useTabletSize();
  const chosen = usePage();
  // A tablet has the sliders beside every page.
  const page = tablet && chosen === "sliders" ? "plots" : chosen;
  const showsSliders = tablet ? page !== undefined : page === "sliders";
  const tab = TABS.find(({ id }) => id === page);
  const editsMap = useWaypointEditor((editor) => editor !== undefined);
  // Waypoints and the start are placed on a map, which needs the sheet's room.
  useEffect(() => (editsMap ? shutSheet() : undefined), [editsMap]);
  useEffect(followOnScreenKeyboard, []);
  useEffect(() => (showsSliders ? undefined : followRevealedSliders()), [showsSliders]);
  return (
    <div className="app compact" data-page={tab ? "tab" : (page ?? "none")} data-tablet={tablet}>
      {header}
      <main>
        {scene}
        <div className="sheet">
          {timeline}
          {/* Sliders and plots stay as the user left them. Hidden plots draw nothing. */}
          <div className="sheet-pages" hidden={page === undefined}>
            {page === "cars" && (
              <section className="cars-pane" aria-label="Cars">
                {benchBar}
              </section>
            )}
            <Activity mode={page === "plots" ? "visible" : "hidden"}>{plots}</Activity>
            {tab && tabPane(tab)}
            <div className="sheet-sliders" hidden={!showsSliders}>
              {sliders}
            </div>
          </div>
        </div>
        <TouchControls />
        <PageBar page={page} offersSliders={!tablet} />
      </main>
    </div>
  );
}
