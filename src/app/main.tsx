import "./ui/theme.css";
import "./ui/kit.css";
import { createRoot } from "react-dom/client";
import { App } from "./frame/App.tsx";
import { listenForShortcuts } from "./frame/shortcuts.ts";
import { hasLink } from "./link/hasLink.ts";
import { startLive } from "./live/start.ts";
import { followShareLinks } from "./share/follow.ts";
import { startStorage } from "./storage/start.ts";
import { notifyError } from "./store/notices.ts";

// Not awaited at the top level: code loaded on demand imports this bundle, and would wait for it forever.
async function start(): Promise<void> {
  await startStorage().catch(notifyError);
  if (hasLink()) await import("./link/start.ts").then(({ startLink }) => startLink()).catch(notifyError);
  startLive();
  await followShareLinks();
  listenForShortcuts();
  createRoot(document.getElementById("root") ?? document.body).render(<App />);
}

void start();
