/** The edits of a Swiss. */

import { withPlayer } from "../shape";
import { byesIn, roundsToPair, withBye, withGameIds, withoutRound, withSystem } from "../swiss";
import type { ByeKind, EventDocument, PlayerId, Swiss, System } from "../types";
import { answered, type Intent, revision } from ".";

export type Absence = ByeKind | "withdrawn";

/** How a player stands for a round that is not paired yet. */
export type Attendance = "plays" | Absence;

export const setSystem = (system: System): Intent => revision("system", (event) => withSystem(event, system));

export const setSwiss = (fields: Swiss): Intent =>
  revision("pairing-rules", (event) => ({ ...event, swiss: { ...event.swiss, ...fields } }));

export const setBye = (player: PlayerId, round: number, outcome: ByeKind): Intent =>
  revision("bye", (event) => withBye(event, player, round, outcome), player);

/** `withdrawn` speaks of every round still to pair, so a later arrival or departure is written as absences. */
function withAttendance(event: EventDocument, player: PlayerId, round: number, wanted: Attendance) {
  const coming = roundsToPair(event);
  const wasOut = Boolean(event.players.find(({ id }) => id === player)?.withdrawn);
  const isOut = wanted === "withdrawn" && (wasOut || round <= (coming[0] ?? round));

  function byeIn(each: number): ByeKind | undefined {
    const isAway = wanted === "withdrawn" ? each >= round : each < round && wasOut;
    if (isAway && !isOut) return "zero-bye";
    if (each !== round) return byesIn(event, each).get(player);
    return wanted === "plays" || wanted === "withdrawn" ? undefined : wanted;
  }

  const marked = isOut === wasOut ? event : withPlayer(event, player, { withdrawn: isOut });
  return coming.reduce((latest, each) => withBye(latest, player, each, byeIn(each)), marked);
}

export const setAttendance = (players: PlayerId[], round: number, wanted: Attendance): Intent =>
  revision(
    players.length > 1 ? "check-in" : "attendance",
    (event) => players.reduce((latest, player) => withAttendance(latest, player, round, wanted), event),
    players[0],
  );

/** `paired` is what the engine made of `asked`. */
export function confirmRound(asked: EventDocument, paired: EventDocument, round: number): Intent {
  const isNew = asked.games.every((game) => game.round !== round);
  return answered(isNew ? "pair-round" : "change-pairs", asked, withGameIds(paired, round), round);
}

export const takeBackRound = (round: number): Intent =>
  revision("take-back", (event) => withoutRound(event, round), round);
