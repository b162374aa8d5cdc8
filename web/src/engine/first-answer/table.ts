/** Points, the Sonneborn-Berger coefficient and places. Halves and quarters are exact as floats. */

import { isCoherent } from "../../document/event";
import { meetingKey, resultFor } from "../../document/games";
import type { EventDocument, Player, Result } from "../../document/types";

const MOST_PLAYERS = 200;
/** The first player's points. An open or annulled game has none. */
const POINTS: Partial<Record<Result, number>> = {
  "1-0": 1,
  "+/-": 1,
  "1/2-1/2": 0.5,
  "1/2-0": 0.5,
  "0-1": 0,
  "0-1/2": 0,
  "0-0": 0,
  "-/+": 0,
  "-/-": 0,
};
const DEFAULT_SCORING: Record<string, string> = { win: "1", draw: "0.5", loss: "0", absence: "0" };
/** Anything under another key may change a place, so it is left to the engine. */
const KNOWN_KEYS =
  /^(format|version|info|regulations|players|games|draw|prizes|stated|shelved|categories|report)$/;

export interface Entrant {
  player: Player;
  /** Counted from 0, in the event's list. */
  row: number;
  games: { opponent: Entrant; points: number; isAbsent: boolean; round: number | null }[];
  points: number;
  coefficient: number;
}

export interface Table {
  /** In the event's order. */
  entrants: Entrant[];
  /** Best first: the players on each score, parted by the coefficient. */
  groups: Entrant[][][];
  gamesEach: number;
  openGames: number;
  lastRound: number | null;
}

export const sum = (figures: number[]): number => figures.reduce((total, figure) => total + figure, 0);

const isEmpty = (value: unknown) => !value || (Array.isArray(value) && !value.length);

function isPlain(event: EventDocument): boolean {
  const { system, tiebreaks = ["SB"], scoring = {} } = event.regulations;
  return (
    system === "round-robin" &&
    tiebreaks.join() === "SB" &&
    Object.entries(scoring).every(([key, points]) => points === null || points === DEFAULT_SCORING[key]) &&
    Object.entries(event).every(([key, value]) => KNOWN_KEYS.test(key) || isEmpty(value)) &&
    event.players.length <= MOST_PLAYERS &&
    event.players.every(({ withdrawn, bonus = "0" }) => !withdrawn && bonus === "0")
  );
}

/** The engine words what is wrong with any other. */
const isSound = (event: EventDocument): boolean =>
  isCoherent(event) &&
  event.games.every(({ first, second }) => first !== second) &&
  (event.games.every(({ id }) => !id) || new Set(event.games.map(meetingKey)).size === event.games.length);

function split(entrants: Entrant[], figure: "points" | "coefficient"): Entrant[][] {
  const values = [...new Set(entrants.map((each) => each[figure]))].sort((a, b) => b - a);
  return values.map((value) => entrants.filter((each) => each[figure] === value));
}

/** Null unless the event is a round robin with the default scoring and tie-break, that nobody has left. */
export function plainTable(event: EventDocument): Table | null {
  if (!isPlain(event) || !isSound(event)) return null;
  const entrants = event.players.map(
    (player, row): Entrant => ({ player, row, games: [], points: 0, coefficient: 0 }),
  );
  const byId = new Map(entrants.map((each) => [each.player.id, each]));
  const scored = event.games.filter(({ result }) => result in POINTS);
  for (const game of scored) {
    const pair = [byId.get(game.first), byId.get(game.second)] as [Entrant, Entrant];
    for (const entrant of pair) {
      const result = resultFor(game, entrant.player.id);
      const points = POINTS[result] ?? 0;
      const opponent = pair[entrant === pair[0] ? 1 : 0];
      entrant.games.push({ opponent, points, isAbsent: result.startsWith("-"), round: game.round ?? null });
      entrant.points += points;
    }
  }
  for (const each of entrants) {
    each.coefficient = sum(each.games.map(({ opponent, points }) => opponent.points * points));
  }

  const gamesEach = (event.regulations.cycles ?? 1) * (entrants.length - 1);
  const closed = event.games.filter(({ result }) => result !== "*");
  const openGames = (gamesEach * entrants.length) / 2 - closed.length;
  const lastRound = scored.every(({ round }) => round)
    ? (openGames ? scored : closed).reduce((last, { round }) => Math.max(last, round ?? 0), 0)
    : null;
  // Players who share a place stand by start number, which decides nothing.
  const listed = [...entrants].sort((a, b) => (a.player.number ?? 0) - (b.player.number ?? 0));
  const groups = split(listed, "points").map((level) => split(level, "coefficient"));
  return { entrants, groups, gamesEach, openGames, lastRound };
}
