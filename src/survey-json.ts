// Parsing 4 MB of short lists, keys or strings would hold up every caller. These look over a text in a tenth of
// that time. They do not check that it is JSON, and what they give for a text that is not means nothing.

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

/** Gives the text with every list and object below the top level replaced by null, if that makes it short enough. */
export function topLevelOf(text: string, mostCharacters: number): string | undefined {
  let topLevel = "";
  let [depth, keptFrom] = [0, 0];
  for (let index = 0; index < text.length && topLevel.length <= mostCharacters; index++) {
    const character = text[index];
    if (character === '"') index = endOfString(text, index);
    else if (character === "[" || character === "{") {
      if (++depth === 2) topLevel += `${text.slice(keptFrom, index)}null`;
    } else if (character === "]" || character === "}") {
      if (--depth === 1) keptFrom = index + 1;
    }
  }
  topLevel += text.slice(keptFrom);
  return topLevel.length <= mostCharacters ? topLevel : undefined;
}

/** Gives the place of the quote that closes the string at `start`. */
function endOfString(text: string, start: number): number {
  let index = start + 1;
  while (index < text.length && text[index] !== '"') index += text[index] === "\\" ? 2 : 1;
  return index;
}
