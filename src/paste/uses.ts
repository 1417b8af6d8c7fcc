import { regex } from "./sketch";

/**
 * What a mention does to a variable. A "binding" gives it a value from elsewhere, as a loop does. A "share" hands out
 * its items, which lets the rows of a board be changed. All that is not known to be one of the first four is "other".
 */
export type Use = "assignment" | "harmless" | "binding" | "share" | "other";

// These patterns match the sketch of a statement, in which § stands for the mention.
const VARIABLE_OR_PART = String.raw`(?:\w+\.)?§(?:\[\]|\.\w+)*`;
const COPY_METHOD = String.raw`${VARIABLE_OR_PART}\.(?:copy|clone|slice|to\w*(?:Array|List))\(\)`;
const COPY_FUNCTION = String.raw`(?:\w+\.)?(?:array|list|tuple|copy|from)\(§\)`;
const COPY = String.raw`(?:${COPY_METHOD}|${COPY_FUNCTION}|\[\.{3}§\])`;
const EARLIER_ARGUMENTS = String.raw`\((?:(?:[^()]|\(\))*,)?`;
const SOLUTION_CALL = String.raw`\bsol(?:ution|ve)\w*${EARLIER_ARGUMENTS}`;

const SHOWS = "p?[pP]rint(?:ln|f)?|log|len|str|repr|stringify|dumps|format|(?:deepT|t)oString";
const COMPARES = String.raw`toBe|expect|assertThat|\w*(?:[eE]quals?|EqualTo|_EQ)`;
const HARMLESS_CALL = String.raw`\b(?:${SHOWS}|${COMPARES}|deepcopy|structuredClone)${EARLIER_ARGUMENTS}`;
const HARMLESS_MEMBER = String.raw`(?:length|size|count|shape|indices|join\w*|\w*[tT]oString)\b`;
const NOT_ASSIGNED = "(?![-+*/]?=[^=]|--)";

const HARMLESS = [
  regex`${SOLUTION_CALL}(?:\w+[=:]|[*&.]+)?(?:${VARIABLE_OR_PART}|${COPY})[,)]`, // solution(b, moves.copy())
  regex`${SOLUTION_CALL}§=`, // solution(b, moves=m)
  regex`${HARMLESS_CALL}(?:""\+|\*|\.{3})?${VARIABLE_OR_PART}[,)+]`, // print(moves)
  regex`cout<<(?:.*<<)?${VARIABLE_OR_PART}(?:<<|$)`, // cout << moves[0]
  regex`§(?:\[\])*\.${HARMLESS_MEMBER}${NOT_ASSIGNED}`, // moves.length
  regex`${VARIABLE_OR_PART}==`, // moves == m
  regex`(?:==|shouldBe )${VARIABLE_OR_PART}(?:$|[,):])`, // m == moves
  /\b(?:Run|it|test)\(§\.\w+,/, // t.Run(example.name, …)
  /[{(,]§:/, // { moves: m }
];

const BINDINGS = [
  /^for[ (](?:(?!\b(?:in|of)\b)[\w ,([{&])*§[\w,)\]}]* ?(?:in\b|of\b|:)/, // for board, moves in cases
  /§[\w,]*[)\]}]*[=-]>/, // (board, moves) => …
  /^(?:(?:const|let|va[lr])[([{]|(?=[\w§]+,))[\w,]*§[\w,]*[)\]}]?:?=/, // const [board, moves] = …
];

const SHARES = [
  regex`=(?:${COPY}|§(?:\[\]|\.\w+)+)$`, // b = board[:]
  regex`\bzip${EARLIER_ARGUMENTS}§[,)]`, // zip(boards, scripts)
  /^for[ (][\w ]+(?: in | of |:)§(?:$|[:){])/, // for row in board
];

/** Only the uses that are understood are listed, because a list of the harmful ones would have no end. */
export function useInSketch(sketch: string): Use {
  const matches = (pattern: RegExp): boolean => pattern.test(sketch);
  if (HARMLESS.some(matches)) return "harmless";
  if (BINDINGS.some(matches)) return "binding";
  return SHARES.some(matches) ? "share" : "other";
}
