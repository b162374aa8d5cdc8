/** An event with results tried out for its open games. */

import { attempt, setRegulations, setResult } from "../../document/edits";
import { meetingKey, USUAL_RESULTS } from "../../document/games";
import type { EventDocument, PairTotal } from "../../document/types";
import type { OpenGame, Pick } from "../../engine/operations/outlook";

/** By the index of the open game. A game without a pick stays open. */
export type Picks = (Pick | undefined)[];

export interface Trial {
  event: EventDocument;
  games: OpenGame[];
  picks: Picks;
}

/** A copy, which is never stored. */
export function tried({ event, games, picks }: Trial): EventDocument {
  const totals = new Map(event.totals?.map((total) => [meetingKey(total), total]));
  const intents = [setRegulations({ system: "round-robin" })];
  for (const [index, { first, second, cycle }] of games.entries()) {
    const pick = picks[index];
    if (pick === undefined) continue;
    const pair = meetingKey({ first, second });
    const total = totals.get(pair);
    if (total) totals.set(pair, withGame(total, total.first === first ? pick : 2 - pick));
    else intents.push(setResult({ first, second, cycle }, USUAL_RESULTS[pick]));
  }
  return { ...(attempt(event, intents)?.event ?? event), totals: [...totals.values()] };
}

/** A pair that has a total can have no single games, so a result joins the total. */
function withGame(total: PairTotal, pick: number): PairTotal {
  const [first, second] = total.points;
  const points: PairTotal["points"] = [`${Number(first) + 1 - pick / 2}`, `${Number(second) + pick / 2}`];
  return { ...total, games: total.games + 1, points };
}
