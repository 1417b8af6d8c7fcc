// The parts of a text that hold no case, though they may look like one. Lines and columns stay true without them.
import type { Token } from "./tokens";

const FRONT_MATTER = /^\s{0,99}---\n(?:.{0,999}\n){1,99}?---(?=\n)/;
const PAGE_KEY = /^(?:title|layout|date|tags|categor(?:y|ies)) ?:/m;

/** Blanks the settings above a blog post. Other text between two rules may be a case. */
export function withoutFrontMatter(text: string): string {
  return text.replace(FRONT_MATTER, (block) => (PAGE_KEY.test(block) ? block.replace(/./g, " ") : block));
}

const MEASURE = "len|sum|min|max|any|all|abs|round|id|type|str|join|count|index";
const CONVERSION = "list|tuple|set|array|copy|sorted|reversed|enumerate|zip|Counter";
const ONLY_READS = new RegExp(String.raw`\b(?:${MEASURE}|${CONVERSION})\(|\bmap\((?:${MEASURE}),`, "g");

/** A string such as `#${n}` or f"{moves.pop()}" holds code. Its other text is blanked where it could pass for code. */
export function withoutTemplateText(text: string): string {
  return text.replace(/`[^`\n]{0,999}`|(?<=[\s(,=+])f(["']).{0,999}?\1/g, (string) => {
    if (string.startsWith("`")) return string.includes("${") ? blank(string, /\$\{[^{}]*\}|[[\]()#/'"]+/g) : string;
    return string.includes("{") ? `""${blank(string.slice(2), /\{[^{}]*\}|.[^{]*/g)}` : string;
  });
}

/** Spares JavaScript's holes, and those of Python that assign, or call a function that may change something. */
function blank(text: string, parts: RegExp): string {
  const holdsCode = (part: string): boolean => /^\$\{|^\{(?=.*\}$).*(?:\(|:=)/.test(part.replace(ONLY_READS, ""));
  return text.replace(parts, (part) => (holdsCode(part) ? part : " ".repeat(part.length)));
}

/**
 * Drops what a program printed, since those lists are no puzzle. For each test (테스트), the judge shows
 * the input (입력값), then its verdict (실행 결과), and then what was printed (출력).
 */
export function withoutPrintedOutput(tokens: readonly Token[]): Token[] {
  let section: "input" | "verdict" | "printed" | undefined;
  return tokens.filter(({ text, lineBreaks }, index) => {
    if (lineBreaks > 0) {
      const startsProse = section === "printed" && lineBreaks > 1 && /^[가-힣]/.test(text);
      if (text === "입력값") section = "input";
      else if (text === "테스트" || startsProse) section = undefined;
      else if (text === "실행" && section === "input") section = "verdict";
      else if (text === "출력" && section === "verdict" && tokens[index + 1]?.text === ":") section = "printed";
    }
    return section !== "printed";
  });
}
