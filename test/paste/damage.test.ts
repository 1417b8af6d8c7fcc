import fc from "fast-check";
import { runs } from "../support/runs";
import { attempt } from "./read";

interface Example {
  names: string[];
  values: string[];
}

const EXAMPLES: Example[] = [
  { names: ["storage", "requests"], values: ['["KKT", "MPT", "TKU"]', '["PP", "K"]'] },
  { names: ["storage", "requests"], values: ["['TU','UT']", "['U']"] },
  { names: ["board", "moves"], values: ["[[0,1],[2,1]]", "[2,2,1]"] },
  { names: ["rectangle", "characterX", "characterY", "itemX", "itemY"], values: ["[[1,1,5,7]]", "1", "2", "4", "7"] },
];

/** In code only the values are damaged, since a slip elsewhere, such as in `solution`, makes another valid program. */
const values = (text: string) => `⟨${text}⟩`;
const call = (one: Example) => `solution(${values(one.values.join(", "))})`;
const loop = ({ names }: Example) => `for ${names.join(", ")}, e in cases:\n  solution(${names.join(", ")})`;
const row = ({ values }: Example, separator: string) => [...values, 3].join(separator);
const named = ({ names, values }: Example, write: (name: string, value: string) => string) =>
  names.map((name, index) => write(name, values[index]));
const twice = (line: string) => `${line}\n${line}`;
const inJava = (code: string) => code.replaceAll("[", "{").replaceAll("]", "}");
const inCsv = (value: string) => (value.includes(",") ? `"${value.replaceAll('"', '""')}"` : value);

// prettier-ignore
const FORMS: Record<string, (one: Example) => string> = {
  "rows with tabs": (one) => twice(row(one, "\t")),
  "rows with commas": (one) => twice(row(one, ", ")),
  "numbered rows": (one) => `1. ${row(one, " ")}\n2. ${row(one, " ")}`,
  "a Markdown table": (one) => `| ${one.names.join(" | ")} | result |\n${twice(`| ${row(one, " | ")} |`)}`,
  "a CSV file": (one) => `${one.names},result\n${twice(`${one.values.map(inCsv)},3`)}`,
  "the judge's output": (one) => twice(`입력값 〉 ${one.values.join(", ")}\n기댓값 〉 3`),
  "records": (one) => `[\n${twice(`{${named(one, (name, value) => `"${name}": ${value}`).join(", ")}, "result": 3},`)}\n]`,
  "variables": (one) => twice(named(one, (name, value) => `${name} = ${value}`).join("\n")),
  "calls": (one) => twice(`print(${call(one)})`),
  "calls in C++": (one) => `int main() {\n${twice(`  cout << ${inJava(call(one))};`)}\n}`,
  "a commented-out call": (one) => `# print(${call(one)})\nprint(${call(one)})`,
  "a row beside a call": (one) => `${values(row(one, "\t"))}\nprint(${call(one)})`,
  "a commented-out row beside a call": (one) => `// ${values(row(one, "\t"))}\n${call(one)};`,
  "a loop over cases": (one) => `cases = [\n${twice(`  (${values(row(one, ", "))}),`)}\n]\n${loop(one)}`,
  "a loop beside a call": (one) => `cases = [(${values(row(one, ", "))})]\n${loop(one)}\n${call(one)}`,
};

/** "#", "/", ";" and a line end are left out: they start a comment or a statement, which is valid too. */
const STRAY = ["", ...`"'[](){},:|.-= x1`];

describe.each(Object.entries(FORMS))("two cases written as %s", (_, write) => {
  const texts = EXAMPLES.map(write).map((marked) => (marked.includes("⟨") ? marked : values(marked)));
  const plain = (marked: string) => marked.replace(/[⟨⟩]/g, "");

  it("are read whole", () => {
    for (const text of texts) expect(attempt(plain(text))).toMatchObject([{ refused: false }, { refused: false }]);
  });

  it("are still two, or are refused, when a character is lost, added or replaced", () => {
    const damaged = fc
      .tuple(fc.constantFrom(...texts), fc.nat(), fc.constantFrom(...STRAY), fc.nat(1))
      .map(([text, place, stray, lost]) => {
        const places = [...text.matchAll(/[^⟨⟩](?=[^⟨]*⟩)/g)];
        const { index } = places[place % places.length];
        return plain(text.slice(0, index) + stray + text.slice(index + (stray ? lost : 1)));
      });
    const losesNoCase = (text: string) => {
      const puzzles = attempt(text);
      return puzzles.length >= 2 || puzzles.some(({ refused }) => refused);
    };
    fc.assert(fc.property(fc.noBias(damaged), losesNoCase), { numRuns: runs(500) });
  });
});

test("a stray colon does not make the judge's line pass for a record", () => {
  const text = "입력값 〉 [[1,1,5,7]], 1, 2, 4, 7\n입력값 〉 [[:1,1,5,7]], 1, 2, 4, 7";
  expect(attempt(text)).toEqual([{ refused: true }]);
});
