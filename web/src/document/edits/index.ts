/** The edits that the page makes. Each is given the latest document, and says what it would replace there. */

import { competitors, stored } from "../competitors";
import { emptied, isBlank, withRegulations } from "../event";
import { findGame, type Meeting, resultFor, withPostponed } from "../games";
import { withCycles, withPlayer, withPlayerCount } from "../shape";
import type { Decision, EventDocument, Info, Player, PlayerId, Regulations, Result } from "../types";
import { isSame } from "../values";
import { apply, type Edit, type Revision, type RevisionKind } from "./edit";
import { difference } from "./patch";

/** Null if there is nothing to change. */
export type Intent = (event: EventDocument) => Edit | null;

/** `result` has the side of `meeting.first` first. */
export const setResult =
  (meeting: Meeting, result: Result): Intent =>
  (event) => {
    const { first, second, cycle = 1, id, round } = meeting;
    const unlisted = { first, second, ...(cycle > 1 && { cycle }), id, round, result: "*" as const };
    const { result: from, ...game } = findGame(event, meeting) ?? unlisted;
    const to = resultFor({ first, result }, game.first);
    return from === to ? null : { kind: "set-result", game, from, to };
  };

/** Any other edit: `change` returns the document as it should be, and what differs is recorded.
 * In a team event it is given the view whose players are the teams. */
export const revision =
  (kind: RevisionKind, change: (event: EventDocument) => EventDocument, about?: Revision["about"]): Intent =>
  (event) => {
    const patch = difference(stored(event), stored(change(competitors(event))));
    return patch && { kind, about, patch };
  };

/** Stores the document that the engine made from `asked`. What was changed meanwhile stays, or conflicts. */
export const answered =
  (kind: RevisionKind, asked: EventDocument, answer: EventDocument, about?: Revision["about"]): Intent =>
  () =>
    revision(kind, () => answer, about)(asked);

/** The edits that the intents come to, one after another, and the document after them. Null on a conflict. */
export function attempt(
  event: EventDocument,
  intents: Intent[],
): { event: EventDocument; edits: Edit[] } | null {
  const done = { event, edits: [] as Edit[] };
  for (const intent of intents) {
    const edit = intent(done.event);
    const next = edit ? apply(done.event, edit) : done.event;
    if (!next) return null;
    if (edit && next !== done.event) done.edits.push(edit);
    done.event = next;
  }
  return done;
}

export const setInfo = (fields: Info): Intent =>
  revision("info", (event) => ({ ...event, info: { ...event.info, ...fields } }));

export const setRegulations = (fields: Regulations): Intent =>
  revision("regulations", (event) => withRegulations(event, fields));

export const setPlayer = (id: PlayerId, fields: Partial<Player>): Intent =>
  revision("player", (event) => withPlayer(event, id, fields), id);

export const resize = (count: number): Intent =>
  revision("resize", (event) => withPlayerCount(event, count), count);

export const setCycles = (cycles: number): Intent =>
  revision("cycles", (event) => withCycles(event, cycles), cycles);

export const setSwapped = (swapped: boolean): Intent =>
  revision("schedule", (event) => (event.draw ? { ...event, draw: { ...event.draw, swapped } } : event));

export const postpone = (meeting: Meeting, isPostponed: boolean): Intent =>
  revision("postpone", (event) => withPostponed(event, meeting, isPostponed));

export const dropTotal = ({ first, second }: Meeting): Intent =>
  revision("drop-total", (event) => ({
    ...event,
    totals: event.totals?.filter(
      (total) => ![total.first, total.second].every((id) => id === first || id === second),
    ),
  }));

const others = (event: EventDocument, old?: Decision) =>
  event.decisions?.filter((each) => !isSame(each, old));

export const decide = (decision: Decision, old?: Decision): Intent =>
  revision("decide", (event) => ({ ...event, decisions: [...(others(event, old) ?? []), decision] }));

export const dropDecision = (old: Decision): Intent =>
  revision("drop-decision", (event) => ({ ...event, decisions: others(event, old) }));

export const dropStated: Intent = revision("drop-stated", ({ stated: _, ...event }) => event);

export const clear: Intent = revision("clear", (event) => (isBlank(event) ? event : emptied(event)));
