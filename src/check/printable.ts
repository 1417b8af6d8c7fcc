import { stripVTControlCharacters } from "node:util";

/** Characters that steer a terminal, or reorder or break the text round them. Line feeds and tabs are harmless. */
const CONTROLS = /(?![\n\t])[\p{Cc}\p{Bidi_Control}\p{Zl}\p{Zp}]/gu;

/** For whatever a solution printed, returned or threw, and for its source and its file's name. */
export function printable(text: string): string {
  return stripVTControlCharacters(text).replace(CONTROLS, "");
}

export function printableLine(text: string): string {
  return printable(text).replace(/[\n\t]/g, " ");
}

/** `JSON.stringify` escapes only the controls below the space. This escapes the rest, so the values stay whole. */
export function printableJson(value: object): string {
  return JSON.stringify(value).replace(CONTROLS, (control) => {
    return `\\u${control.charCodeAt(0).toString(16).padStart(4, "0")}`;
  });
}
