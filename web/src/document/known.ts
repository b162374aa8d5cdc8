/** Players of other events, offered while a name is typed. */

import type { Entrant } from "./entrants";
import { wordsOf } from "./names";
import type { EventDocument, Player } from "./types";

const FEWEST_LETTERS = 2;
const MOST_OFFERED = 4;
/** What stays true of a player from one event to the next. */
const DETAILS = [
  "rating",
  "title",
  "club",
  "federation",
  "fide_id",
  "national_id",
  "birth",
  "sex",
  "kept",
] as const;

export const birthYear = ({ birth = "" }: Entrant): string => /\d{4}/.exec(birth)?.[0] ?? birth;

function detailsOf(player: Player): Entrant {
  const filled = DETAILS.filter((key) => player[key]).map((key) => [key, player[key]]);
  return { name: player.name.trim(), ...Object.fromEntries(filled) };
}

const marksOf = (entrant: Entrant) => [birthYear(entrant), entrant.fide_id, entrant.national_id];

function contradicts(one: Entrant, other: Entrant): boolean {
  const theirs = marksOf(other);
  return marksOf(one).some((mark, at) => mark && theirs[at] && mark !== theirs[at]);
}

/** Each once, as the newest event with any details has them. Namesakes with another year or id are two. */
export function knownPlayers(newestFirst: EventDocument[]): Entrant[] {
  const byName = new Map<string, Entrant[]>();
  for (const entrant of newestFirst.flatMap(({ players }) => players.map(detailsOf))) {
    const key = wordsOf(entrant.name).join(" ");
    const namesakes = byName.get(key) ?? [];
    const same = namesakes.find((other) => !contradicts(entrant, other));
    if (same && Object.keys(same).length === 1) Object.assign(same, entrant);
    if (key && !same) byName.set(key, [...namesakes, entrant]);
  }
  return [...byName.values()].flat();
}

/** Those who have a word that starts with each typed word, and are not `present` already. */
export function offered(known: Entrant[], typed: string, present: Entrant[]): Entrant[] {
  const starts = wordsOf(typed);
  if (starts.join("").length < FEWEST_LETTERS) return [];
  return known
    .filter(({ name }) => starts.every((start) => wordsOf(name).some((word) => word.startsWith(start))))
    .filter((each) => !present.some((other) => other.name.trim() === each.name && !contradicts(each, other)))
    .slice(0, MOST_OFFERED);
}
