/** The edits of the entry list. */

import { type Entrant, withEntrants, withPlayerAt } from "../entrants";
import { withoutPlayer } from "../shape";
import { withRoundsFitted } from "../swiss";
import type { PlayerId } from "../types";
import { type Intent, revision } from ".";

export const addPlayers = (entrants: Entrant[], areItsPlayers = false): Intent =>
  revision(
    "add-players",
    (event) => withRoundsFitted(event, withEntrants(event, entrants, areItsPlayers)),
    entrants.length,
  );

export const removePlayer = (id: PlayerId): Intent =>
  revision("remove-player", (event) => withoutPlayer(event, id), id);

export const movePlayer = (id: PlayerId, row: number): Intent =>
  revision("move-player", (event) => withPlayerAt(event, id, row), id);
