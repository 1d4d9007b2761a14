import { type ReactElement, useState } from "react";
import { canReplay, missingControls, NO_REPLAY } from "../../../../formats/log/read.ts";
import { Button } from "../../../plumbing/ui/Button.tsx";
import { Dialog } from "../../../plumbing/ui/Dialog.tsx";
import { type Columns, correctColumns, useDriveSource } from "../../../state/tuner/driveSource.ts";
import { useTunerSettings } from "../../../state/tuner/settings.ts";
import { ColumnRow } from "./ColumnRow.tsx";
import { sentence } from "./sentence.ts";

/** A search finds the rest. */
const MOST_ROWS = 80;

const close = (): void => useDriveSource.setState({ showsColumns: false });

export function ColumnsDialog({ columns }: { columns: Columns }): ReactElement {
  const { table, choices, corrections, error } = columns;
  const log = useTunerSettings(({ recording }) => recording?.log);
  // Those in use come first, and no row moves while the table is open.
  const [order] = useState(() => {
    const used = Object.values(choices).map(({ column }) => column);
    return [...new Set([...used, ...table.columns])];
  });
  const [wanted, setWanted] = useState("");
  const found = order.filter(({ header }) => header.toLowerCase().includes(wanted.trim().toLowerCase()));
  const controls = !log ? [] : canReplay(log) ? missingControls(log) : [NO_REPLAY];
  const corrected = Object.keys(corrections);
  const rows = `${table.lines.length.toLocaleString("en")} rows${table.logger ? ` from ${table.logger}` : ""}`;
  return (
    <Dialog
      title={`Columns of ${table.file}`}
      description={`${rows}. Correct what a column is taken for, its unit or its sign. Left is positive.`}
      onClose={close}
    >
      <div className="log-columns">
        {error && (
          <p className="bad" role="alert">
            {error}
          </p>
        )}
        <ul className="warn" aria-label="Warnings">
          {[...new Set([...controls, ...columns.warnings])].map((warning) => (
            <li key={warning}>{sentence(warning)}</li>
          ))}
        </ul>
        {corrected.length > 0 && (
          <p className="muted">
            You have corrected {corrected.join(", ")}. That is kept for every log with these columns.
          </p>
        )}
        <table className="table" aria-label="Columns">
          <thead>
            <tr>
              {["Column", "Values", "Taken for", "Unit", "Sign"].map((heading) => (
                <th key={heading}>{heading}</th>
              ))}
            </tr>
          </thead>
          <tbody>
            {found.slice(0, MOST_ROWS).map((column) => (
              <ColumnRow key={column.cell} column={column} columns={columns} />
            ))}
          </tbody>
        </table>
        {found.length > MOST_ROWS && (
          <p className="muted">Search for the other {found.length - MOST_ROWS} columns.</p>
        )}
      </div>
      <div className="row">
        {order.length > MOST_ROWS && (
          <input
            className="field"
            type="search"
            aria-label="Find a column"
            placeholder="Find a column"
            value={wanted}
            onChange={({ target }) => setWanted(target.value)}
          />
        )}
        <span className="spacer" />
        <Button disabled={corrected.length === 0} onClick={() => correctColumns(table, {})}>
          Undo corrections
        </Button>
        <Button autoFocus variant="primary" onClick={close}>
          Done
        </Button>
      </div>
    </Dialog>
  );
}
