const DOWNLOAD_MS = 60_000;

/** Saves a file that the page has made. */
export function download(name: string, type: string, parts: string[]): void {
  const href = URL.createObjectURL(new Blob(parts, { type }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_MS);
}
