/** Has the browser save a file under that name. */
export function saveFile(download: string, file: Blob): void {
  const href = URL.createObjectURL(file);
  Object.assign(document.createElement("a"), { href, download }).click();
  // Some browsers read the address only after asking the user where to save.
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
