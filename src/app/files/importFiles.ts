import { dismissAbout, notifyError } from "../store/notices.ts";

/** One bad file does not stop the others. */
export async function importFiles(files: readonly File[]): Promise<void> {
  for (const file of files) {
    dismissAbout(file.name);
    await import("./importers.ts").then(({ importFile }) => importFile(file)).catch(notifyError);
  }
}
