import { extname } from "node:path";
import { type Language, NotRun } from "../language";
import { cpp } from "./cpp";
import { java } from "./java";
import { javascript } from "./javascript";
import { python } from "./python";

const languages = [python, javascript, java, cpp];

export function languageOf(file: string): Language {
  const language = languages.find(({ extensions }) => extensions.includes(extname(file).toLowerCase()));
  if (language) return language;
  const known = languages.map(({ name, extensions }) => `${name} (${extensions.join(", ")})`);
  throw new NotRun(`The language is unknown. The file's extension must be one of ${known.join(", ")}.`);
}
