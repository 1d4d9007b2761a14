import { lazy, type ReactElement, useState } from "react";
import type { CarDocument } from "../../state/store/types.ts";
import { ErrorBoundary } from "../frame/ErrorBoundary.tsx";

const GarageDialog = lazy(async () => ({ default: (await import("./GarageDialog.tsx")).GarageDialog }));

interface GarageProps {
  /** The button that opens it. */
  trigger: (props: { onClick: () => void; "aria-haspopup": "dialog" }) => ReactElement;
  onPick: (car: CarDocument) => void;
}

/** A pick can take away the button that opened the garage. The keyboard then goes on from the new car. */
function keepFocusOnBench(): void {
  if (document.activeElement !== document.body) return;
  document.querySelector<HTMLElement>('.chip-name[aria-pressed="true"]')?.focus();
}

/** The user's cars and the presets, to pick one from. It is loaded when it is first opened. */
export function Garage({ trigger, onPick }: GarageProps): ReactElement {
  const [open, setOpen] = useState(false);
  const pick = (car: CarDocument): void => {
    setOpen(false);
    onPick(car);
    setTimeout(keepFocusOnBench);
  };
  return (
    <>
      {trigger({ onClick: () => setOpen(true), "aria-haspopup": "dialog" })}
      {open && (
        <ErrorBoundary name="The garage">
          <GarageDialog onPick={pick} onClose={() => setOpen(false)} />
        </ErrorBoundary>
      )}
    </>
  );
}
