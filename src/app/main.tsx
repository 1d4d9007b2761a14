import "./plumbing/ui/theme.css";
import "./plumbing/ui/kit.css";
import "./plumbing/ui/touch.css";
import { createRoot } from "react-dom/client";
import { spawnLiveWorker } from "../worker/live/client.ts";
import { App } from "./panels/frame/App.tsx";
import { listenForShortcuts } from "./panels/frame/shortcuts.ts";
import { LevelProgress } from "./panels/level/LevelProgress.tsx";
import { releaseFocusAfterClicks } from "./plumbing/ui/focus.ts";
import { letSwipesScroll } from "./plumbing/ui/swipes.ts";
import { pollGamepad } from "./state/input/gamepad.ts";
import { listenToKeys } from "./state/input/keys.ts";
import { hasLink } from "./state/link/hasLink.ts";
import { PlaybackContext } from "./state/playback/context.ts";
import { runFrames } from "./state/playback/frames.ts";
import { live } from "./state/playback/live.ts";
import { Playback } from "./state/playback/playback.ts";
import { exposeProbe } from "./state/playback/probe.ts";
import { useLive } from "./state/playback/status.ts";
import { startSharing } from "./state/share/start.ts";
import { startStorage } from "./state/storage/start.ts";
import { notifyError } from "./state/store/notices.ts";
import { useWorkbench } from "./state/store/workbench.ts";

// Not awaited at the top level: code loaded on demand imports this bundle, and would wait for it forever.
async function start(): Promise<void> {
  const root = createRoot(document.getElementById("root") ?? document.body);
  // The last bench may have a level to load.
  root.render(<LevelProgress />);
  await startStorage().catch(notifyError);
  const restored = useWorkbench.getState();
  if (hasLink())
    await import("./state/link/start.ts").then(({ startLink }) => startLink()).catch(notifyError);
  const playback = new Playback({
    workbench: useWorkbench,
    live,
    status: useLive,
    spawn: spawnLiveWorker,
    planManoeuvre: async (...request) =>
      (await import("./state/playback/planManoeuvre.ts")).planManoeuvre(...request),
  });
  runFrames(playback, () => pollGamepad(playback));
  listenToKeys(playback);
  exposeProbe(playback);
  await startSharing(playback, restored);
  listenForShortcuts();
  releaseFocusAfterClicks();
  letSwipesScroll();
  root.render(
    <PlaybackContext value={playback}>
      <App />
      <LevelProgress />
    </PlaybackContext>,
  );
}

void start();
