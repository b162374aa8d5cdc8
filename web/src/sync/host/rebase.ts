/** A published event on this device is always the host's latest revision, with the unsent steps replayed on it. */

import { isOfTeams } from "../../document/competitors";
import { isResult } from "../../document/edits/edit";
import { gameKey } from "../../document/games";
import { type Entry, type Journal, replay } from "../../document/log";
import { hasOwnLineUp } from "../../document/teams/lineUps";
import { teamView } from "../../document/teams/view";
import { isSame } from "../../document/values";
import type { Live, SavedEvent } from "../records";

function idsOf(log: Entry[]): Set<string> {
  return new Set(log.flatMap(({ id, continues = [] }) => [id, ...continues]));
}

/** The host would refuse an arbiter's other edits, and the results with them. */
function resultsOnly(entries: Entry[]): Entry[] {
  return entries
    .map((entry) => ({ ...entry, edits: entry.edits.filter(isResult) }))
    .filter(({ edits, settles }) => edits.length || settles);
}

function ownLineUps({ event }: Journal): string[] {
  const view = teamView(event);
  return view.games.filter((match) => hasOwnLineUp(view, match)).map(gameKey);
}

/** A step made before a roster or a line-up changed may now reseat players. It is left to the organiser. */
function keepingSeats(latest: Journal, entries: Entry[]): Entry[] {
  if (!isOfTeams(latest.event)) return entries;
  let journal = latest;
  return entries.map((entry) => {
    const next = replay(journal, [entry]);
    if (!isSame(ownLineUps(journal), ownLineUps(next))) return { ...entry, conflict: true };
    journal = next;
    return entry;
  });
}

/** A host that was restored from a backup lacks steps that it once took. */
function forgotten({ log, unsent = [] }: SavedEvent, live: Live, latest: Journal & { tag: string }): Entry[] {
  if (latest.tag === live.tag || Number.parseInt(latest.tag, 10) > Number.parseInt(live.tag, 10)) return [];
  const [held, own] = [idsOf(latest.log), idsOf(unsent)];
  const since = log.slice(log.findLastIndex(({ id }) => held.has(id)) + 1);
  return since.filter(({ id }) => !own.has(id)).map(({ conflict: _, ...entry }) => entry);
}

/** `delivered` names steps that the host is known to have, though its log may have been trimmed of them. */
export function rebased(
  saved: SavedEvent,
  latest: Journal & { tag: string },
  delivered: Entry[] = [],
): SavedEvent {
  const { live, unsent: own = [] } = saved;
  if (!live) return saved;
  const arrived = idsOf([...latest.log, ...delivered]);
  // Steps are sent in order, so those before one that arrived have arrived too.
  const waiting = [
    ...forgotten(saved, live, latest),
    ...own.slice(own.findLastIndex(({ id }) => arrived.has(id)) + 1),
  ];
  const unsent = live.role === "arbiter" ? keepingSeats(latest, resultsOnly(waiting)) : waiting;
  const { event, log } = replay(latest, unsent);
  // The same object spares the page a redraw, and the engine a ranking.
  const document = isSame(event, saved.document) ? saved.document : event;
  return { ...saved, document, log, unsent, live: { ...live, tag: latest.tag } };
}
