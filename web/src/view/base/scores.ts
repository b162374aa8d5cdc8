import { gameKey, resultFor } from "../../document/games";
import type { Game } from "../../document/types";
import type { Standings } from "../../engine/operations/ranking";
import { outcomeText, scoreText } from "./labels";

/** Writes a game's score, or the forfeit that a withdrawal has made of an open one. */
export function scoreWriter(standings: Standings | undefined): (game: Game) => string {
  const forfeits = new Map(standings?.forfeited.map((game) => [gameKey(game), game]));
  return (game) => {
    const forfeit = game.result === "*" && forfeits.get(gameKey(game));
    if (forfeit) return scoreText(resultFor(forfeit, game.first));
    // The score of a match that is under way must not pass for its result.
    return game.result === "*" && game.points ? `(${outcomeText(game)})` : outcomeText(game);
  };
}
