/** Text that is not a number becomes NaN, for the caller to refuse. `Number` alone would read blank text as 0. */
export function toNumber(text: string): number {
  return text.trim() === "" ? NaN : Number(text);
}
