/** Numbers as people type them. */

import type { Exact } from "../../document/types";

/**
 * Spaces may part the thousands, and so may commas where the language's `decimalMark` is a point. Either
 * mark may start the decimals. Null for anything else, or for more than `decimals` of them.
 */
export function readNumber(typed: string, decimalMark: string, decimals = 0): Exact | null {
  const text = typed.trim().replace(/^(\d*)½$/, "$1.5");
  const separator = decimalMark === "." ? "[\\s,]" : "\\s";
  const found = RegExp(`^([1-9]\\d{0,2}(?:${separator}\\d{3})+|\\d*)(?:[.,](\\d{0,${decimals}}))?$`).exec(
    text,
  );
  if (!found || !/\d/.test(text)) return null;
  const whole = found[1]?.replace(/\D/g, "").replace(/^0+/, "") || "0";
  return found[2] ? `${whole}.${found[2]}` : whole;
}

/** Null unless the text is a whole number within the bounds. */
export function readWhole(typed: string, decimalMark: string, least: number, most: number): Exact | null {
  const whole = readNumber(typed, decimalMark);
  return whole && Number(whole) >= least && Number(whole) <= most ? whole : null;
}
