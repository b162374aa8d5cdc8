/** Looking at plain JSON values. */

export const isRecord = (value: unknown): value is Record<string, unknown> =>
  typeof value === "object" && value !== null && !Array.isArray(value);

export const isListOfRecords = (value: unknown): value is Record<string, unknown>[] =>
  Array.isArray(value) && value.every(isRecord);

/** The order of keys does not count, and null or empty text is the same as a missing key. */
export function isSame(a: unknown, b: unknown): boolean {
  if ((a ?? "") === (b ?? "")) return true;
  if (Array.isArray(a) && Array.isArray(b))
    return a.length === b.length && a.every((item, index) => isSame(item, b[index]));
  return isRecord(a) && isRecord(b) && Object.keys({ ...a, ...b }).every((key) => isSame(a[key], b[key]));
}
