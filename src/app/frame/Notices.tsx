import { CircleAlert, Info, TriangleAlert, X } from "lucide-react";
import { type ReactElement, useEffect } from "react";
import { dismiss, type Notice, useNotices } from "../store/notices.ts";
import { Button } from "../ui/Button.tsx";

const ICONS = { info: Info, warning: TriangleAlert, error: CircleAlert };

/** Milliseconds, for a slow reader. */
const readingTime = ({ message, action }: Notice): number => (action ? 10_000 : 3000) + 60 * message.length;

function NoticeCard({ notice }: { notice: Notice }): ReactElement {
  const { id, kind, message, action } = notice;
  const Icon = ICONS[kind];
  useEffect(() => {
    if (notice.kind !== "info") return;
    const timer = setTimeout(dismiss, readingTime(notice), notice.id);
    return () => clearTimeout(timer);
  }, [notice]);
  return (
    <div className={`floating notice notice-${kind}`} role={kind === "info" ? "status" : "alert"}>
      <Icon size={15} aria-hidden />
      <p>{message}</p>
      {action && (
        <Button
          onClick={() => {
            dismiss(id);
            action.run();
          }}
        >
          {action.label}
        </Button>
      )}
      <Button
        variant="quiet"
        className="icon-only"
        icon={X}
        aria-label="Dismiss"
        onClick={() => dismiss(id)}
      />
    </div>
  );
}

export function Notices(): ReactElement {
  const notices = useNotices();
  return (
    <section className="notices" aria-label="Messages" aria-live="polite">
      {notices.map((notice) => (
        <NoticeCard key={notice.id} notice={notice} />
      ))}
    </section>
  );
}
