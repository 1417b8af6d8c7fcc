const { Script } = require("node:vm");

/** Each gives what a match may be mistyped as. */
const SLIPS = [
  [/ < /g, () => [" <= "]],
  [/ <= /g, () => [" < "]],
  [/ > /g, () => [" >= "]],
  [/ >= /g, () => [" > "]],
  [/ === /g, () => [" !== ", " >= ", " <= "]],
  [/ !== /g, () => [" === ", " > "]],
  [/ && /g, () => [" || "]],
  [/ \|\| /g, () => [" && "]],
  [/\bcontinue\b/g, () => ["break"]],
  [/\bheight\b(?! =)/g, () => ["width"]],
  [/\bwidth\b(?! =)/g, () => ["height"]],
  [/\b\d+\b/g, (number) => [Number(number) + 1, Number(number) - 1]],
  // A whole statement is dropped.
  [/^ +(?!const |let )\w.*;$/gm, () => [""]],
];

/** Every version of a JavaScript source that differs from it by one slip and still compiles. */
function plantFaults(source) {
  return SLIPS.flatMap(([pattern, mistype]) =>
    [...source.matchAll(pattern)].flatMap(({ 0: found, index }) =>
      mistype(found).map((typed) => {
        const text = source.slice(0, index) + typed + source.slice(index + found.length);
        const line = source.slice(0, index).split("\n").length;
        return { text, line, change: text.split("\n")[line - 1].trim() || `dropped ${found.trim()}` };
      }),
    ),
  ).filter(({ text }) => compiles(text));
}

function compiles(text) {
  try {
    return Boolean(new Script(text));
  } catch {
    return false;
  }
}

module.exports = { plantFaults };
