/** Long enough for the browser to have begun the download. */
const URL_LIFE_MS = 60_000;

export function download(file: File, name = file.name): void {
  const href = URL.createObjectURL(file);
  Object.assign(document.createElement('a'), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), URL_LIFE_MS);
}
