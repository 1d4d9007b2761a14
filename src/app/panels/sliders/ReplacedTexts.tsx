import { Download, Trash2 } from "lucide-react";
import { type ReactElement, type ReactNode, useEffect } from "react";
import { download } from "../../plumbing/download.ts";
import { Button, IconButton } from "../../plumbing/ui/Button.tsx";
import {
  deleteReplaced,
  keepReplaced,
  loadReplaced,
  type ReplacedText,
  useReplaced,
} from "../../state/storage/replaced.ts";
import { noteDeleted, useRows } from "../../state/store/deleted.ts";
import { notifyError } from "../../state/store/notices.ts";
import { DeletedVersion } from "./DeletedVersion.tsx";

const WHEN = new Intl.DateTimeFormat(undefined, { dateStyle: "medium", timeStyle: "medium" });

export function useReplacedTexts(path: string | undefined): readonly ReplacedText[] {
  useEffect(() => {
    if (path) void loadReplaced(path);
  }, [path]);
  return useReplaced((texts) => (path ? texts[path] : undefined)) ?? [];
}

async function remove(path: string, entry: ReplacedText, row: number): Promise<void> {
  const { key, name, text, keptAt } = entry;
  noteDeleted({ list: path, key, name, row, restore: () => keepReplaced(path, name, text, keptAt) });
  await deleteReplaced(path, entry);
}

interface Props {
  path: string;
  /** The name that a text downloads under. */
  file: string;
  current: string | undefined;
  onRestore?: (text: string) => void;
  /** More that can be done with a text. */
  actions?: (entry: ReplacedText) => ReactNode;
}

/** The texts that a linked file has had, which the workbench keeps unasked. */
export function ReplacedTexts({ path, file, current, onRestore, actions }: Props): ReactElement | null {
  const rows = useRows(path, useReplacedTexts(path), ({ key }) => key);
  if (rows.length === 0) return null;
  return (
    <>
      <p className="muted">Earlier texts of {file}, saved when they were replaced.</p>
      <ul className="stack">
        {rows.map(({ key, item: entry, deletion }, row) =>
          deletion ? (
            <DeletedVersion key={key} deletion={deletion} />
          ) : (
            <li key={key} className="row">
              <span className="spacer version-name">
                <span className="truncate" title={entry.name}>
                  {entry.name}
                </span>
                <small className="muted truncate">{WHEN.format(entry.keptAt)}</small>
              </span>
              <Button
                aria-label={`Restore ${entry.name}`}
                disabled={!onRestore || entry.text === current}
                onClick={() => onRestore?.(entry.text)}
              >
                {entry.text === current ? "Current" : "Restore"}
              </Button>
              {actions?.(entry)}
              <IconButton
                icon={Download}
                label={`Download ${entry.name}`}
                onClick={() => download(file, entry.text)}
              />
              <IconButton
                icon={Trash2}
                label={`Delete ${entry.name}`}
                onClick={() => remove(path, entry, row).catch(notifyError)}
              />
            </li>
          ),
        )}
      </ul>
    </>
  );
}
