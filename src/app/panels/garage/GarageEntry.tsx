import type { ReactElement, ReactNode } from "react";
import { onFirstClick } from "../../plumbing/ui/clicks.ts";

interface GarageEntryProps {
  name: string;
  tag?: string;
  hint: string;
  picture: ReactNode;
  onPick: () => void;
  /** A button in its corner. */
  children?: ReactNode;
}

export function GarageEntry({ name, tag, hint, picture, onPick, children }: GarageEntryProps): ReactElement {
  return (
    <li className="garage-entry">
      <button type="button" className="garage-pick" onClick={onFirstClick(onPick)}>
        <span className="garage-picture">{picture}</span>
        <span className="garage-name">
          <strong>{name}</strong> {tag && <span className="garage-tag">{tag}</span>}
        </span>{" "}
        <small className="muted">{hint}</small>
      </button>
      {children}
    </li>
  );
}
