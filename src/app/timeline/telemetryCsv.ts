import { live } from "../live/live.ts";
import { useLive } from "../live/status.ts";
import { notify, notifyError } from "../store/notices.ts";
import { download, fileStem } from "../ui/download.ts";

/** Saves all that a car's history holds, or the stretch that loops. */
export function downloadTelemetry(carId: string): void {
  const { cars, loop } = useLive.getState();
  const name = cars.find(({ id }) => id === carId)?.name;
  const rows = live.car(carId)?.history;
  if (name === undefined || !rows?.length) {
    notify("This car has no telemetry yet. Let it drive first.");
    return;
  }
  import("./csvLines.ts")
    .then(({ csvLines }) => download(`${fileStem(name)}-telemetry.csv`, new Blob(csvLines(rows, loop))))
    .catch(notifyError);
}
