const EVERY_MS = 1_000;

/** Makes a function that shows a line at most once a second, so that quick work shows none. */
export function progressLines(show: (line: string) => void = console.error): (line: string) => void {
  let lastShown = Date.now();
  return (line) => {
    if (Date.now() - lastShown < EVERY_MS) return;
    lastShown = Date.now();
    show(line);
  };
}
