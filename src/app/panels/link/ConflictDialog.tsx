import type { ReactElement } from "react";
import { Button } from "../../plumbing/ui/Button.tsx";
import { Dialog } from "../../plumbing/ui/Dialog.tsx";
import { type FileSync, ownLines } from "../../state/link/FileSync.ts";

const MOST_LINES = 8;

function excerptOf(text: string, other: string): string {
  const own = ownLines(text, other);
  const more = own.length > MOST_LINES ? [`… and ${own.length - MOST_LINES} more lines`] : [];
  return [...own.slice(0, MOST_LINES), ...more].join("\n") || "No lines of its own";
}

export function ConflictDialog({ sync, onClose }: { sync: FileSync; onClose: () => void }): ReactElement {
  const [mine, theirs] = [sync.local.text() ?? "", sync.file.text ?? ""];
  return (
    <Dialog
      title={`${sync.file.name} changed in two places`}
      description="Choose the one to go on with. The other is kept too, so you can go back to it."
      onClose={onClose}
    >
      <div className="conflict">
        <pre>{excerptOf(mine, theirs)}</pre>
        <Button onClick={() => sync.keepMine()}>Keep the workbench's</Button>
        <pre>{excerptOf(theirs, mine)}</pre>
        <Button onClick={() => sync.keepTheirs()}>Take the file's</Button>
      </div>
      {sync.local.isBroken() && (
        <p className="warn">The workbench's text has an error, so it is saved only once you fix that.</p>
      )}
    </Dialog>
  );
}
