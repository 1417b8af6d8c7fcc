// Parsing 4 MB of short lists, keys or strings would hold up every caller. These look over a text in a tenth of
// that time. They do not check that it is JSON, and what they give for a text that is not means nothing.

/** Replacing a million lists would be as slow as parsing them, so those after this many are left in place. */
const MOST_PRUNED = 1_000;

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

/**
 * Gives the text with null in place of each list and object below the top level, except for those along a path of keys.
 * What stands at the end of a path is kept whole.
 */
export function pruneJson(text: string, path: readonly string[] = []): string {
  const kept: string[] = [];
  let [keptFrom, depth, stringStart, stringEnd] = [0, 0, 0, 0];
  for (let index = 0; index < text.length && kept.length < MOST_PRUNED; index++) {
    const character = text[index];
    if (character === '"') {
      stringStart = index + 1;
      index = stringEnd = endOfString(text, index);
    } else if (character === "]" || character === "}") {
      depth--;
    } else if (character === "[" || character === "{") {
      const isOnPath = depth === 0 || text.slice(stringStart, stringEnd) === path[depth - 1];
      if (isOnPath && (depth === 0 || depth < path.length)) {
        depth++;
        continue;
      }
      const end = endOfContainer(text, index);
      if (!isOnPath) {
        kept.push(text.slice(keptFrom, index));
        keptFrom = end + 1;
      }
      index = end;
    }
  }
  return [...kept, text.slice(keptFrom)].join("null");
}

/** Gives the place of the bracket that closes the list or object at `start`. */
function endOfContainer(text: string, start: number): number {
  let index = start;
  for (let depth = 0; index < text.length; index++) {
    const character = text[index];
    if (character === '"') index = endOfString(text, index);
    else if (character === "[" || character === "{") depth++;
    else if ((character === "]" || character === "}") && --depth === 0) break;
  }
  return index;
}

/** Gives the place of the quote that closes the string at `start`. */
function endOfString(text: string, start: number): number {
  let index = start + 1;
  while (index < text.length && text[index] !== '"') index += text[index] === "\\" ? 2 : 1;
  return index;
}
