import type { ReactElement, ReactNode } from "react";
import { Button } from "../ui/Button.tsx";
import type { Search } from "./search.ts";

interface ActionsProps<Result extends { evaluations: number }> {
  search: Search<Result>;
  /** The button that starts it. */
  verb: string;
  /** What the user must do first, if anything. */
  missing?: string;
  onStart(): void;
  /** How many cars it will try, if that is known. */
  total?: number;
  /** Accept and Discard, once there is something to decide. */
  children?: ReactNode;
}

/** Starts and cancels a search, and says how far it is. */
export function Actions<Result extends { evaluations: number }>({
  search,
  verb,
  missing,
  onStart,
  total,
  children,
}: ActionsProps<Result>): ReactElement {
  const { phase, result } = search.use();
  const tried = result?.evaluations ?? 0;
  const count = `${tried} ${tried === 1 ? "car" : "cars"} tried`;
  const status = {
    idle: missing,
    running: count,
    done: count,
    cancelled: `Cancelled, ${count}`,
    accepted: "Accepted. Undo takes it back.",
  }[phase];
  const isRunning = phase === "running";
  return (
    <div className="tune-actions row" data-phase={phase}>
      <span className="muted" role="status" aria-busy={isRunning}>
        {status}
      </span>
      {isRunning && <progress aria-label="Progress" max={total} value={total && tried} />}
      {children}
      <Button
        variant={isRunning || children ? "plain" : "primary"}
        disabled={!isRunning && missing !== undefined}
        onClick={isRunning ? () => search.cancel() : onStart}
      >
        {isRunning ? "Cancel" : verb}
      </Button>
    </div>
  );
}
