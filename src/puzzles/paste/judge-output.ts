import { isSymbol, type Token } from "./tokenise";

/** The judge shows what a program printed after its verdict on each test. Printed lists are no puzzle. */
export function withoutPrintedOutput(tokens: readonly Token[]): Token[] {
  let section: "input" | "verdict" | "printed" | undefined;
  return tokens.filter(({ text, breaks }, index) => {
    if (breaks > 0) {
      if (text === "입력값" || text === "테스트") section = "input";
      else if (text === "실행" && section === "input") section = "verdict";
      else if (text === "출력" && section === "verdict" && isSymbol(tokens[index + 1], ":")) section = "printed";
    }
    return section !== "printed";
  });
}
