// Parsing 4 MB of short lists, keys or strings would hold up every caller. This looks over a text in a tenth of
// that time. It does not check that it is JSON, and what it gives for a text that is not means nothing.

export interface JsonSurvey {
  /** The members of all its lists and objects. */
  readonly values: number;
  readonly keys: number;
  /** The most keys that follow one another with no object opening between them. */
  readonly longestRunOfKeys: number;
}

export function surveyJson(text: string): JsonSurvey {
  let [values, keys, runOfKeys, longestRunOfKeys] = [0, 0, 0, 0];
  let justOpened = false;
  for (let index = 0; index < text.length; index++) {
    const character = text[index];
    if (character <= " ") continue;
    if (character === "," || (justOpened && character !== "]" && character !== "}")) values++;
    justOpened = character === "[" || character === "{";

    if (character === '"') index = endOfString(text, index);
    else if (character === "{") runOfKeys = 0;
    else if (character === ":") {
      keys++;
      longestRunOfKeys = Math.max(longestRunOfKeys, ++runOfKeys);
    }
  }
  return { values, keys, longestRunOfKeys };
}

/** Gives the place of the quote that closes the string at `start`. */
function endOfString(text: string, start: number): number {
  let index = start + 1;
  while (index < text.length && text[index] !== '"') index += text[index] === "\\" ? 2 : 1;
  return index;
}
