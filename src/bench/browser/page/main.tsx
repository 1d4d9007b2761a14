import "../../../app/ui/theme.css";
import "../../../app/ui/kit.css";
import { createRoot } from "react-dom/client";
import { startLive } from "../../../app/live/start.ts";
import { Plots } from "../../../app/plots/Plots.tsx";
import { setBench } from "../../../app/store/bench.ts";
import { presetDocument } from "../../../app/store/carDocument.ts";
import { CAR_PRESETS } from "../../../app/store/presets.ts";
import { FOUR_CARS } from "../cars.ts";
import { PlainPlots } from "./PlainPlots.tsx";

// The four plots alone, on the live run of four cars. The fragment says whose: ours, or "#plain".
setBench(CAR_PRESETS.filter(({ id }) => id in FOUR_CARS).map(presetDocument));
startLive();
const root = createRoot(document.getElementById("root") ?? document.body);
const show = (): void => root.render(location.hash === "#plain" ? <PlainPlots /> : <Plots />);
window.addEventListener("hashchange", show);
show();
