/** What only a team event asks. Every other operation takes a team event too, and answers for its teams. */

import type { Roster } from "../../document/edits/teams";
import type { EventDocument } from "../../document/types";
import type { Message } from "../protocol";
import type { Part } from "./organise";

declare module "../protocol" {
  interface Operations {
    /** Pasted text: each team's name with its players below, a list with a column of teams, or names alone. */
    "teams.rosters": { args: { names: string }; value: { rosters: Roster[]; warnings: Message[] } };
    /** A part for each board. Empty until a board has a result. */
    "teams.board_prizes": { args: { event: EventDocument }; value: Part[] };
  }
}
