/** Telling one name from another. */

import type { Entrant } from "./entrants";
import type { EventDocument, Player, PlayerId } from "./types";

export const wordsOf = (name: string): string[] =>
  name
    .toLowerCase()
    .replaceAll("ё", "е")
    .match(/[\p{L}\p{M}\p{N}]+/gu) ?? [];

/** Letter case, "ё", punctuation and the order of the words do not make another name. */
const nameKey = ({ name }: Entrant): string => wordsOf(name).sort().join(" ");

export function namesakeOf({ players }: EventDocument, id: PlayerId): Player | undefined {
  const [key] = players.filter((player) => player.id === id).map(nameKey);
  return key ? players.find((player) => player.id !== id && nameKey(player) === key) : undefined;
}

/** Those whose name is in the event already, or earlier among the entrants. */
export function repeated({ players }: EventDocument, entrants: Entrant[]): Entrant[] {
  const seen = new Set(players.map(nameKey));
  return entrants.filter((entrant) => seen.size === seen.add(nameKey(entrant)).size);
}
