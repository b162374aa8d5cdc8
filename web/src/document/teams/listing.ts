/** Two devices may each list the boards of one match, ahead of their first result on one of them. */

import type { Patch } from "../edits/patch";
import { gameKey } from "../games";
import type { EventDocument, Game } from "../types";

function listedMatch(patch: Patch): string | undefined {
  const games = "fields" in patch && patch.fields.games;
  if (!games || "fields" in games) return undefined;
  const added =
    "records" in games ? Object.values(games.records).map((part) => "to" in part && part.to) : games.to;
  return (added as Game[] | undefined)?.[0]?.match;
}

/** "done" if the other was first, and its results stay. "hidden" if the match has got a score or a ruling since. */
export function listing(event: EventDocument, patch: Patch): "done" | "hidden" | undefined {
  const key = listedMatch(patch);
  if (key === undefined) return undefined;
  if (event.games.some(({ match }) => match === key)) return "done";
  const match = event.matches?.find((each) => gameKey(each) === key);
  return match?.score || match?.ruling ? "hidden" : undefined;
}
