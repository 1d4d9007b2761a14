import { createPlugin, type LevaInputProps, useInputContext } from "leva/plugin";
import { ChartLine, ChevronRight, Link2, Trash2 } from "lucide-react";
import { type ReactElement, useEffect } from "react";
import type { Model } from "../../../schema/models/model.ts";
import { IconButton } from "../../plumbing/ui/Button.tsx";
import { removeAxle } from "../../state/store/axleEdits.ts";
import { openTab, usePanels } from "../../state/store/panels.ts";
import { editedCar } from "../../state/store/workbench.ts";
import { toggleLink, useSliderPanel } from "./panelState.ts";
import type { Section } from "./rows.ts";

interface TitleSettings {
  section: Section;
  model: Model;
  /** How many of its rows differ from the baseline. */
  changes: number;
}

/** The folders that have one of these keys lead to the gearing chart. */
const GEARING_KEYS = ["drive.power_kw", "gearbox.ratios"];

function FolderTitle(): ReactElement {
  const {
    value: open,
    settings,
    onUpdate: setOpen,
  } = useInputContext<LevaInputProps<boolean, TitleSettings>>();
  const { section, model, changes } = settings;
  const { title, rows, axleTable, furtherAxle } = section;
  const linked = useSliderPanel((panel) => axleTable !== undefined && panel.linked.includes(axleTable));
  const revealed = usePanels((panels) => panels.revealed);
  useEffect(() => {
    if (rows.some(({ key }) => key === revealed?.key && !model.firstSliders.includes(key))) setOpen(true);
  }, [revealed, rows, model, setOpen]);
  return (
    <div className="row fold-head">
      <button type="button" className="fold-title" aria-expanded={open} onClick={() => setOpen(!open)}>
        <ChevronRight size={13} aria-hidden />
        {title}
        {changes > 0 && <small className="fold-count">{changes} changed</small>}
      </button>
      {axleTable && (open || linked) && (
        <IconButton
          icon={Link2}
          label="Link front and rear"
          aria-pressed={linked}
          onClick={() => toggleLink(axleTable)}
        />
      )}
      {open && rows.some(({ key }) => GEARING_KEYS.includes(key)) && (
        <IconButton icon={ChartLine} label="Show the gearing chart" onClick={() => openTab("gearing")} />
      )}
      {furtherAxle !== undefined && (
        <IconButton
          icon={Trash2}
          label={`Remove ${title.toLowerCase()}`}
          onClick={() => removeAxle(editedCar().document, furtherAxle)}
        />
      )}
    </div>
  );
}

/**
 * A folder's first input, whose value is whether the folder is open. Leva's own title takes no focus, cannot
 * be opened from code, and leaves the rows of a shut folder in the tab order.
 */
export const titleInput = createPlugin<TitleSettings, boolean, TitleSettings>({
  normalize: (settings) => ({ value: false, settings }),
  component: FolderTitle,
});
