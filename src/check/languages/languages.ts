import { extname } from "node:path";
import type { ProgrammingLanguage } from "../language";
import { NotRun } from "../not-run";
import { cpp } from "./cpp";
import { java } from "./java";
import { javascript } from "./javascript";
import { python } from "./python";

const languages = [python, javascript, java, cpp];

export function languageOf(file: string): ProgrammingLanguage {
  const language = languages.find(({ extensions }) => extensions.includes(extname(file).toLowerCase()));
  if (language) return language;
  const known = languages.map(({ name, extensions }) => `${name} (${extensions.join(", ")})`);
  throw new NotRun((words) => words.unknownLanguage(known.join(", ")));
}
