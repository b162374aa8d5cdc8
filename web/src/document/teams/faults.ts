/** What must hold between the parts of a team event, beyond what holds for any event's view. */

import { isCoherent, withRegulations } from "../event";
import { gameKey } from "../games";
import type { EventDocument, Game, Match, PlayerId, Scoring } from "../types";
import { boardCount, matchTotal } from "./points";

/** Scores are judged by `scoring`, so that a change of it is left to the engine to explain. */
export function teamFaults(event: EventDocument, view: EventDocument, scoring?: Scoring): number {
  const { teams = [], matches = [] } = event;
  const players = new Set(event.players.map(({ id }) => id));
  const rosters = teams.flatMap(({ roster = [] }) => roster);
  const teamOf = new Map(teams.flatMap(({ id, roster = [] }) => roster.map((player) => [player, id])));
  const boards = new Map(matches.map((match) => [gameKey(match), [] as Game[]]));
  for (const game of event.games) boards.get(game.match ?? "")?.push(game);
  const [size, total] = [boardCount(view), matchTotal(withRegulations(view, { scoring }))];
  function faultsOf(match: Match): unknown[] {
    const { first, second, score, walkovers = [] } = match;
    const games = boards.get(gameKey(match)) ?? [];
    const isStranger = (player: PlayerId) => ![first, second].includes(teamOf.get(player) ?? -1);
    return [
      games.some((game) => isStranger(game.first) || isStranger(game.second)),
      walkovers.some(({ player }) => isStranger(player)),
      [...games, ...walkovers].some(({ board }) => (board ?? 0) > size),
      score && Number(score[0]) + Number(score[1]) > total,
      // It would hide the results of the boards.
      score && games.length,
    ];
  }
  return [
    !isCoherent(view),
    teamOf.size < rosters.length,
    rosters.some((id) => !players.has(id)),
    event.games.some(({ match }) => match && !boards.has(match)),
    ...matches.flatMap(faultsOf),
  ].filter(Boolean).length;
}
