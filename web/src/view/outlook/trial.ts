/** An event with results tried out for its open games. */

import { gameKey, USUAL_RESULTS } from "../../document/games";
import type { EventDocument, PairTotal } from "../../document/types";
import type { OpenGame, Pick } from "../../engine/operations/outlook";

/** By the index of the open game. A game without a pick stays open. */
export type Picks = (Pick | undefined)[];

export interface Trial {
  event: EventDocument;
  games: OpenGame[];
  picks: Picks;
}

/** Always a copy, which is never stored. */
export function tried({ event, games, picks }: Trial): EventDocument {
  const listed = new Map(event.games.map((game) => [gameKey(game), game]));
  const totals = new Map(event.totals?.map((total) => [gameKey(total), total]));
  for (const [index, { first, second, cycle }] of games.entries()) {
    const pick = picks[index];
    if (pick === undefined) continue;
    const [pair, key] = [gameKey({ first, second }), gameKey({ first, second, cycle })];
    const total = totals.get(pair);
    if (total) totals.set(pair, withGame(total, total.first === first ? pick : 2 - pick));
    else
      listed.set(key, {
        ...listed.get(key),
        first,
        second,
        cycle,
        result: USUAL_RESULTS[pick],
        postponed: false,
      });
  }
  const regulations = { ...event.regulations, system: "round-robin" as const };
  return { ...event, games: [...listed.values()], totals: [...totals.values()], regulations };
}

/** A pair that has a total can have no single games, so a result joins the total. */
function withGame(total: PairTotal, pick: number): PairTotal {
  const [first, second] = total.points;
  const points: PairTotal["points"] = [`${Number(first) + 1 - pick / 2}`, `${Number(second) + pick / 2}`];
  return { ...total, games: total.games + 1, points };
}
