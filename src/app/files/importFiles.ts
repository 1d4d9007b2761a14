import { notifyError } from "../store/notices.ts";

/** One bad file does not stop the others. */
export async function importFiles(files: readonly File[]): Promise<void> {
  for (const file of files) {
    await import("./importers.ts").then(({ importFile }) => importFile(file)).catch(notifyError);
  }
}
