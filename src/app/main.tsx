import "@fontsource-variable/inter/wght.css";
import "./ui/theme.css";
import "./ui/kit.css";
import { createRoot } from "react-dom/client";
import { App } from "./frame/App.tsx";
import { listenForShortcuts } from "./frame/shortcuts.ts";
import { startLive } from "./live/start.ts";
import { startStorage } from "./storage/start.ts";
import { notifyError } from "./store/notices.ts";

await startStorage().catch(notifyError);
startLive();
listenForShortcuts();
createRoot(document.getElementById("root") ?? document.body).render(<App />);
