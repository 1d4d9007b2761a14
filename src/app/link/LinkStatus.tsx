import "./link.css";
import { FileCheck2, FileWarning } from "lucide-react";
import { type ReactElement, useEffect, useState } from "react";
import { notify } from "../store/notices.ts";
import { Button } from "../ui/Button.tsx";
import { Popover } from "../ui/Popover.tsx";
import { ConflictDialog } from "./ConflictDialog.tsx";
import type { FileSync, SyncStatus } from "./FileSync.ts";
import { useLink } from "./start.ts";

const WORDS: Record<SyncStatus["state"], string> = {
  saved: "saved",
  saving: "saving…",
  closed: "not on the bench",
  broken: "has an error",
  conflict: "changed on both sides",
  missing: "missing",
  failed: "not saved",
  lossy: "not saved",
};

const isCalm = ({ status: { state } }: FileSync): boolean => ["saved", "saving", "closed"].includes(state);

function remedyFor(sync: FileSync): { label: string; run: () => void } | undefined {
  const { state } = sync.status;
  if (state === "failed") return { label: "Try again", run: () => sync.retry() };
  if (state === "missing") return { label: "Write it again", run: () => sync.keepMine() };
  return state === "lossy" ? { label: "Save as UTF-8", run: () => sync.keepMine() } : undefined;
}

function FileRow({ sync, onChoose }: { sync: FileSync; onChoose: () => void }): ReactElement {
  const { file, status } = sync;
  const remedy = status.state === "conflict" ? { label: "Choose…", run: onChoose } : remedyFor(sync);
  return (
    <li className="row">
      <div className="spacer">
        <code>{file.path}</code>
        <p className={isCalm(sync) ? "muted" : "warn"}>{status.cause ?? WORDS[status.state]}</p>
      </div>
      {remedy && <Button onClick={remedy.run}>{remedy.label}</Button>}
    </li>
  );
}

export function LinkStatus(): ReactElement {
  const { syncs, connected } = useLink();
  const [putOff, setPutOff] = useState<string>();
  const troubled = syncs.find((sync) => !isCalm(sync));
  const conflict = syncs.find(({ status }) => status.state === "conflict");
  const shown = troubled ?? syncs.find(({ status }) => status.state === "saving");
  const open = syncs.filter(({ status }) => status.state !== "closed");
  const subject = (shown ?? (open.length === 1 ? open[0] : undefined))?.file.name ?? `${open.length} files`;
  const words = connected ? `${subject} · ${WORDS[shown?.status.state ?? "saved"]}` : "Link lost";

  const cause = troubled?.status.cause;
  useEffect(() => {
    if (!troubled || !cause) return;
    const { name } = troubled.file;
    return notify(
      cause.startsWith(name) ? cause : `${name} is ${WORDS[troubled.status.state]}: ${cause}`,
      "error",
      remedyFor(troubled),
    );
  }, [troubled, cause]);

  const calm = connected && !troubled;
  return (
    <>
      <Popover
        label="Linked files"
        trigger={
          <Button
            variant="quiet"
            className={`top-bar-menu ${calm ? "good" : "warn"}`}
            icon={calm ? FileCheck2 : FileWarning}
          >
            <span className="truncate" aria-live="polite">
              {connected && open.length === 0 ? "No linked file on the bench" : words}
            </span>
          </Button>
        }
      >
        <div className="stack linked-files">
          <p>
            {connected
              ? "Releasing a slider saves its file, and an edit made elsewhere reaches the moving car."
              : "The gripbench command has stopped. Your changes stay here; start it again on this port to save them."}
          </p>
          <ul className="stack">
            {syncs.map((sync) => (
              <FileRow key={sync.file.path} sync={sync} onChoose={() => setPutOff(undefined)} />
            ))}
          </ul>
        </div>
      </Popover>
      {conflict && putOff !== conflict.file.revision && (
        <ConflictDialog sync={conflict} onClose={() => setPutOff(conflict.file.revision)} />
      )}
    </>
  );
}
