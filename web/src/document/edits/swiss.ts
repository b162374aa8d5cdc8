/** The edits of a Swiss. */

import { withPlayer } from "../shape";
import { withBye, withGameIds, withoutRound, withSystem } from "../swiss";
import type { ByeKind, EventDocument, PlayerId, Swiss, System } from "../types";
import { answered, type Intent, revision } from ".";

/** How a player stands for a round that is not paired yet. */
export type Attendance = "plays" | "withdrawn" | Exclude<ByeKind, "pairing-bye">;

export const setSystem = (system: System): Intent => revision("system", (event) => withSystem(event, system));

export const setSwiss = (fields: Swiss): Intent =>
  revision("pairing-rules", (event) => ({ ...event, swiss: { ...event.swiss, ...fields } }));

export const setBye = (player: PlayerId, round: number, outcome: ByeKind): Intent =>
  revision("bye", (event) => withBye(event, player, round, outcome), player);

function withAttendance(event: EventDocument, player: PlayerId, round: number, wanted: Attendance) {
  const hasLeft = wanted === "withdrawn";
  const isSettled = hasLeft === Boolean(event.players.find(({ id }) => id === player)?.withdrawn);
  const marked = isSettled ? event : withPlayer(event, player, { withdrawn: hasLeft });
  return withBye(marked, player, round, hasLeft || wanted === "plays" ? undefined : wanted);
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
