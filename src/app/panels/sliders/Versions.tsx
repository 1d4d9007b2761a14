import { Columns2, Pin, Trash2 } from "lucide-react";
import { type ReactElement, useState } from "react";
import { Button, IconButton } from "../../plumbing/ui/Button.tsx";
import { Popover } from "../../plumbing/ui/Popover.tsx";
import { pinBaseline } from "../../state/store/baseline.ts";
import { addVariant, BENCH_SIZE } from "../../state/store/bench.ts";
import { readCarState, textOf, unusedName } from "../../state/store/carDocument.ts";
import { useRows } from "../../state/store/deleted.ts";
import { reportErrors } from "../../state/store/notices.ts";
import type { CarDocument, CarVersion } from "../../state/store/types.ts";
import {
  addVersion,
  deleteVersion,
  replaceText,
  restoreVersion,
  versionKey,
  withVersion,
} from "../../state/store/versions.ts";
import { useWorkbench } from "../../state/store/workbench.ts";
import { DeletedVersion } from "./DeletedVersion.tsx";
import { ReplacedTexts, useReplacedTexts } from "./ReplacedTexts.tsx";

interface VersionProps {
  car: CarDocument;
  version: CarVersion;
}

/** A version from someone's link may not be readable. */
function CompareButtons({ car, version }: VersionProps): ReactElement {
  const { name, text } = version;
  const full = useWorkbench(({ cars }) => cars.length === BENCH_SIZE);
  return (
    <>
      <IconButton
        icon={Pin}
        label={`Pin ${name} as the baseline`}
        aria-pressed={text === car.baseline.text}
        onClick={() => reportErrors(() => pinBaseline(car.id, readCarState(text, car.file)))}
      />
      <IconButton
        icon={Columns2}
        label={`Put ${name} on the bench`}
        disabled={full}
        onClick={() => reportErrors(() => addVariant(car, version))}
      />
    </>
  );
}

function VersionRow({ car, version, row }: VersionProps & { row: number }): ReactElement {
  const { name, text } = version;
  const isCurrent = text === textOf(car);
  const [restore, hint] =
    withVersion(car, version) === car
      ? ["Restore text", "Takes its whole text, and keeps the present one here"]
      : ["Restore", "Takes its values. Your comments and [game] keys stay."];
  return (
    <li className="row">
      <span className="truncate spacer" title={name}>
        {name}
      </span>
      <Button
        aria-label={`${isCurrent ? "Restore" : restore} ${name}`}
        title={isCurrent ? undefined : hint}
        disabled={isCurrent}
        onClick={() => restoreVersion(car.id, version)}
      >
        {isCurrent ? "Current" : restore}
      </Button>
      <CompareButtons car={car} version={version} />
      <IconButton
        icon={Trash2}
        label={`Delete ${name}`}
        onClick={() => deleteVersion(car.id, version, row)}
      />
    </li>
  );
}

export function Versions({ car }: { car: CarDocument }): ReactElement {
  const [typed, setTyped] = useState("");
  const names = car.versions.map(({ name }) => name);
  const name = unusedName(typed.trim() || `Version ${names.length + 1}`, names);
  const rows = useRows(car.id, car.versions, versionKey);
  const count = names.length + useReplacedTexts(car.link).length;
  return (
    <Popover
      label="Versions"
      align="end"
      trigger={<Button variant="quiet">Versions{count > 0 && ` (${count})`}</Button>}
    >
      <div className="stack versions">
        <form
          className="row"
          onSubmit={(event) => {
            event.preventDefault();
            addVersion(car.id, { name, text: car.current.text });
            setTyped("");
          }}
        >
          <input
            className="field spacer"
            aria-label="Version name"
            placeholder={name}
            value={typed}
            onChange={({ target }) => setTyped(target.value)}
          />
          <Button type="submit" variant="primary">
            Keep this version
          </Button>
        </form>
        {rows.length === 0 && (
          <p className="muted">Keep the car as it is now, to come back to or to compare with.</p>
        )}
        <ul className="stack">
          {rows.map((each, row) =>
            each.deletion ? (
              <DeletedVersion key={each.key} deletion={each.deletion} />
            ) : (
              <VersionRow key={each.key} car={car} version={each.item} row={row} />
            ),
          )}
        </ul>
        {car.link && (
          <ReplacedTexts
            path={car.link}
            file={car.file}
            current={textOf(car)}
            onRestore={(text) => replaceText(car.id, text)}
            actions={(version) => <CompareButtons car={car} version={version} />}
          />
        )}
      </div>
    </Popover>
  );
}
