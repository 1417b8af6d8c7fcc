// tsconfig.json uses this in place of the package's own types, which would bring Node's globals into the page.
export function stringify(
  records: (string | number)[][],
  options: { bom: boolean; escape_formulas: boolean; quoted_string: boolean; record_delimiter: "windows" },
): string;
