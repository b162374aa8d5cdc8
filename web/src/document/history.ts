/** Going back through the log, and over a conflict. */

import { competitors } from "./competitors";
import { applyAll, type Edit, impose, invertAll, isResult } from "./edits/edit";
import { shelvedOf } from "./event";
import { gameKey, resultFor } from "./games";
import { type Entry, type Journal, remade } from "./log";
import type { EventDocument, Game } from "./types";

/** Every result, of games and of matches, shelved or not. */
function resultsOf(event: EventDocument): string[] {
  const view = competitors(event);
  const games: (Game & { games?: Game[] })[] = [...view.games, ...(shelvedOf(view).games ?? [])];
  return games
    .flatMap((game) => [game, ...(game.games ?? [])])
    .filter(({ result, points }) => result !== "*" || points)
    .map((game) => `${gameKey(game)} ${resultFor(game, Math.min(game.first, game.second))} ${game.points}`);
}

/**
 * The edits that would bring in a conflict's version after all. Null if the event has no place for it, or if
 * it is not about results and would wipe one that was entered meanwhile.
 */
export function overruling(event: EventDocument, { edits }: Entry): Edit[] | null {
  const made = remade(event, edits, impose);
  if (!made || edits.every(isResult)) return made?.edits ?? null;
  const foreseen = new Set(resultsOf(remade(made.event, invertAll(edits), impose)?.event ?? made.event));
  return resultsOf(event).every((result) => foreseen.has(result)) ? made.edits : null;
}

/** The event as it was before each step, from the latest back, as far as the steps can be taken back. */
export function* earlierStates({ event, log }: Journal): Generator<[Entry, EventDocument]> {
  let state: EventDocument | null = event;
  for (const entry of log.filter(({ conflict }) => !conflict).reverse()) {
    state = applyAll(state, invertAll(entry.edits));
    if (!state) return;
    yield [entry, state];
  }
}
