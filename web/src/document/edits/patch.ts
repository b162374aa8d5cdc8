/** What a revision replaces and with what, down to the single field or record. */

import { gameKey, meetingKey, plainGame } from "../games";
import type { Game, PairTotal } from "../types";
import { isListOfRecords, isRecord, isSame } from "../values";

/** A side that is missing means that there is no such value. `at` is a record's place in its list. */
interface Swap {
  from?: unknown;
  to?: unknown;
  at?: number;
}

interface FieldsPatch {
  fields: Record<string, Patch>;
}

interface ListPatch {
  records: Record<string, Patch>;
  /** Of the records that are there both before and after, if it changes. */
  order?: { from: string[]; to: string[] };
}

export type Patch = Swap | FieldsPatch | ListPatch;

export function isPatch(value: unknown): boolean {
  if (!isRecord(value)) return false;
  const { order = { from: [], to: [] } } = value;
  const isOrder = isRecord(order) && Array.isArray(order.from) && Array.isArray(order.to);
  const parts = ["fields", "records"].flatMap((key) => (key in value ? [value[key]] : []));
  return isOrder && parts.every((part) => isRecord(part) && Object.values(part).every(isPatch));
}

type Item = Record<string, unknown>;

const byRound = ({ player, round }: Item) => `${player} ${round}`;
const byPlayer = ({ player }: Item) => player;

/** What names a record, by the name of its list. In any other list it is the record's `id`. */
const KEYS: Record<string, (item: Item) => unknown> = {
  games: (game) => gameKey(game as unknown as Game),
  totals: (total) => meetingKey(total as unknown as PairTotal),
  matches: (match) => gameKey(match as unknown as Game),
  byes: byRound,
  team_byes: byRound,
  awards: byRound,
  rows: byPlayer,
  stated_rows: byPlayer,
};

/** A document may lack these, which says the same as an empty one. So two devices can each add the first item. */
const orEmpty = (value: unknown, name: string): unknown =>
  value ??
  (/^(byes|team_byes|matches|categories)$/.test(name)
    ? []
    : /^(prizes|report|swiss)$/.test(name)
      ? {}
      : value);

/** Null for anything but a list of records with distinct names. It is then one value. */
function indexed(list: unknown, name: string): Map<string, Item> | null {
  if (!isListOfRecords(list)) return null;
  const keyOf = KEYS[name] ?? (({ id }) => id);
  const records = new Map(list.map((item) => [String(keyOf(item)), item]));
  return records.size === list.length && !records.has("undefined") ? records : null;
}

/** A result means nothing apart from the order of its players, so a game is compared and replaced whole. */
const isSameIn = (name: string, a: unknown, b: unknown) =>
  isSame(orEmpty(a, name), orEmpty(b, name)) ||
  (name === "game" && isSame(plainGame(a as Game), plainGame(b as Game)));

const recordName = (list: string) => (list === "games" ? "game" : list === "matches" ? "match" : "");

/** Null if nothing differs. */
export function difference(from: unknown, to: unknown, name = ""): Patch | null {
  if (isSame(from, to)) return null;
  const [old, wanted] = [indexed(from, name), indexed(to, name)];
  if (old && wanted) return listDifference(old, wanted, name);
  if (!isRecord(from) || !isRecord(to) || name === "game" || name === "match") return { from, to };
  const fields: FieldsPatch["fields"] = {};
  for (const key of Object.keys({ ...from, ...to })) {
    const patch = difference(orEmpty(from[key], key), orEmpty(to[key], key), key);
    if (patch) fields[key] = patch;
  }
  return { fields };
}

function listDifference(old: Map<string, Item>, wanted: Map<string, Item>, name: string): ListPatch {
  const records = new Map<string, Patch>();
  for (const [at, [key, from]] of [...old].entries()) {
    const patch = wanted.has(key) ? difference(from, wanted.get(key), recordName(name)) : { from, at };
    if (patch) records.set(key, patch);
  }
  for (const [at, [key, to]] of [...wanted].entries()) if (!old.has(key)) records.set(key, { to, at });
  const order = {
    from: [...old.keys()].filter((key) => wanted.has(key)),
    to: [...wanted.keys()].filter((key) => old.has(key)),
  };
  return { records: Object.fromEntries(records), ...(!isSame(order.from, order.to) && { order }) };
}

const reversedAll = (patches: Record<string, Patch>) =>
  Object.fromEntries(Object.entries(patches).map(([key, patch]) => [key, reversed(patch)]));

export function reversed(patch: Patch): Patch {
  if ("fields" in patch) return { fields: reversedAll(patch.fields) };
  if (!("records" in patch)) return { ...patch, from: patch.to, to: patch.from };
  const { records, order } = patch;
  return { records: reversedAll(records), ...(order && { order: { from: order.to, to: order.from } }) };
}

/** Whether `value` holds everything that the patch expects to replace. */
export function fits(value: unknown, patch: Patch, name = ""): boolean {
  if ("fields" in patch)
    return (
      isRecord(value) &&
      Object.entries(patch.fields).every(([key, part]) => fits(orEmpty(value[key], key), part, key))
    );
  if (!("records" in patch)) return isSameIn(name, value, patch.from);
  const records = indexed(value, name);
  if (!records) return false;
  // A game that is cleared and entered again goes to the end of its list, which is no change.
  const ordered = new Set(recordName(name) ? [] : patch.order?.from);
  return (
    Object.entries(patch.records).every(([key, part]) => fits(records.get(key), part, recordName(name))) &&
    isSame(
      [...records.keys()].filter((key) => ordered.has(key)),
      [...ordered].filter((key) => records.has(key)),
    )
  );
}

/** Puts in the new values whatever the old ones are. What the patch reaches into must still be there. */
export function patched(value: unknown, patch: Patch, name = ""): unknown {
  if ("records" in patch) {
    const records = indexed(value, name);
    return records ? patchedList(records, patch, name) : value;
  }
  if (!("fields" in patch)) return patch.to;
  if (!isRecord(value)) return value;
  const changed = Object.entries(patch.fields).map(([key, part]) => {
    const field = patched(orEmpty(value[key], key), part, key);
    return [key, field && isSame(field, orEmpty(undefined, key)) ? undefined : field];
  });
  const fields = Object.entries({ ...value, ...Object.fromEntries(changed) });
  return Object.fromEntries(fields.filter(([, field]) => field !== undefined));
}

function patchedList(present: Map<string, unknown>, { records, order }: ListPatch, name: string): unknown[] {
  const added: Swap[] = [];
  for (const [key, part] of Object.entries(records)) {
    const item = patched(present.get(key), part, recordName(name));
    if (item === undefined) present.delete(key);
    else if (present.has(key)) present.set(key, item);
    else added.push(part as Swap);
  }
  const moved = new Set(order?.to.filter((key) => present.has(key)));
  const next = moved.values();
  const list = [...present.keys()].map((key) =>
    present.get(moved.has(key) ? (next.next().value ?? key) : key),
  );
  for (const { to, at = list.length } of added.sort((a, b) => (a.at ?? 0) - (b.at ?? 0)))
    list.splice(at, 0, to);
  return list;
}
