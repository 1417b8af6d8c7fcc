import { isSymbol, type Token } from "./tokenise";

/** The judge shows what a program printed after its verdict on each test. Printed lists are no puzzle. */
export function withoutPrintedOutput(tokens: readonly Token[]): Token[] {
  let section: "input" | "verdict" | "printed" | undefined;
  return tokens.filter(({ text, breaks }, index) => {
    if (breaks > 0) {
      const startsProse = section === "printed" && breaks > 1 && /^[가-힣]/.test(text);
      if (text === "입력값") section = "input";
      else if (text === "테스트" || startsProse) section = undefined;
      else if (text === "실행" && section === "input") section = "verdict";
      else if (text === "출력" && section === "verdict" && isSymbol(tokens[index + 1], ":")) section = "printed";
    }
    return section !== "printed";
  });
}
