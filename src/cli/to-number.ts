/** What is no number becomes NaN, which the settings refuse by name. */
export function toNumber(text: string): number {
  return text.trim() === "" ? NaN : Number(text);
}
