import { Video, X } from "lucide-react";
import { type ReactNode, useState } from "react";
import { IconButton } from "../../plumbing/ui/Button.tsx";
import { useCompact, useTabletSize } from "../../plumbing/ui/screen.ts";
import "./foldedControls.css";

/** On a phone the toolbar and the legend would cover the cars, so they wait behind one button. */
export function FoldedControls({ children }: { children: ReactNode }): ReactNode {
  const [compact, tablet] = [useCompact(), useTabletSize()];
  const [open, setOpen] = useState(false);
  if (!compact || tablet) return children;
  return (
    <div className="scene-folded">
      <IconButton
        icon={open ? X : Video}
        label="View controls"
        aria-expanded={open}
        onClick={() => setOpen(!open)}
      />
      {open && children}
    </div>
  );
}
