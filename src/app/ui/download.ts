/** A name that is safe as a file's, without its extension. */
export const fileStem = (name: string): string =>
  name
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]+/gu, "-")
    .replace(/^-|-$/g, "")
    .slice(0, 80) || "car";

export function download(fileName: string, content: BlobPart): void {
  const link = document.createElement("a");
  // Without a type, browsers add ".txt" to names that they do not know.
  link.href = URL.createObjectURL(new Blob([content], { type: "application/octet-stream" }));
  link.download = fileName;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}
