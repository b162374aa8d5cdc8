/** The event document. build/document-types.js generates its types from src/berger/formats/event.schema.json. */

import type { BergerEvent, Bye, Regulations, Stated, Game as Stored } from "./schema.generated";

export type * from "./schema.generated";

export const FORMAT = "berger-event";
export const VERSION = 2;
export const DEFAULT_EDITION: Edition = "2026";

export type PlayerId = number;
/** In the team view, a match has the game points of its two sides so far. */
export type Game = Stored & { points?: number[] };
export type System = NonNullable<Regulations["system"]>;
export type Edition = NonNullable<Regulations["rules"]>;
export type ByeKind = Bye["outcome"];

/** What the page put aside when the table shrank. The engine keeps it and never reads it. */
export type Shelved = Partial<
  Pick<BergerEvent, "players" | "games" | "byes" | "totals" | "awards" | "decisions">
> & {
  stated_rows?: Stated["rows"];
};

/** The page always holds these keys, which a file may leave out. */
type Held = Required<Pick<BergerEvent, "info" | "regulations">> & { games: Game[] };

export interface EventDocument extends Omit<BergerEvent, keyof Held | "shelved">, Held {
  shelved?: Shelved | null;
}
