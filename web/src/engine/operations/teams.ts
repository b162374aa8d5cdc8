/** What only a team event asks. Every other operation takes a team event too, and answers for its teams. */

import type { Roster } from "../../document/edits/rosters";
import type { EventDocument } from "../../document/types";
import type { Message } from "../protocol";
import type { Part } from "./papers";

export interface RosterReading {
  rosters: Roster[];
  warnings: Message[];
}

declare module "../protocol" {
  interface Operations {
    /** Each way in which the pasted text can be read. */
    "teams.rosters": { args: { names: string }; value: RosterReading[] };
    /** A part for each board. Empty until a board has a result. */
    "teams.board_prizes": { args: { event: EventDocument }; value: Part[] };
  }
}
