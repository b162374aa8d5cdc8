/** The event document, as src/berger/formats/event.schema.json defines it. A missing key has its default. */

export const FORMAT = "berger-event";
export const VERSION = 2;

export type PlayerId = number;
/** An exact number, such as "0.5" or "1/3". */
export type Exact = string;
export type System = "round-robin" | "swiss";
export type Edition = "2026" | "2024";
export const DEFAULT_EDITION: Edition = "2026";
export type ByeKind = "pairing-bye" | "full-bye" | "half-bye" | "zero-bye";
/** The first player's side comes first. "*" is an open game. */
export type Result =
  "1-0" | "1/2-1/2" | "0-1" | "+/-" | "-/+" | "-/-" | "0-0" | "1/2-0" | "0-1/2" | "annulled" | "*";

export interface Player {
  id: PlayerId;
  /** If empty, the player is shown under a default label. */
  name: string;
  number?: number | null;
  rating?: number | null;
  title?: string;
  club?: string;
  federation?: string;
  fide_id?: string;
  birth?: string;
  sex?: string;
  k_factor?: number | null;
  withdrawn?: boolean;
  bonus?: Exact;
}

/** No two games have the same players and cycle. A round robin need not list its open games. */
export interface Game {
  first: PlayerId;
  second: PlayerId;
  result: Result;
  cycle?: number;
  round?: number | null;
  /** Otherwise the colours are unknown. */
  first_is_white?: boolean;
  rated?: boolean;
  postponed?: boolean;
}

export interface Bye {
  player: PlayerId;
  outcome: ByeKind;
  round?: number | null;
}

/** A pair has either a total or games, never both. */
export interface PairTotal {
  first: PlayerId;
  second: PlayerId;
  games: number;
  points: [Exact, Exact];
}

export interface Award {
  player: PlayerId;
  round: number;
  points: Exact;
}

export interface Scoring {
  win?: Exact;
  draw?: Exact;
  loss?: Exact;
  absence?: Exact;
  pairing_bye?: Exact | null;
}

export interface Regulations {
  system?: System | null;
  system_inferred?: boolean;
  cycles?: number;
  rounds?: number | null;
  rules?: Edition;
  scoring?: Scoring;
  tiebreaks?: string[];
  unrated_rating?: number | null;
}

export interface Info {
  name?: string;
  place?: string;
  federation?: string;
  start?: string;
  end?: string;
  arbiter?: string;
  time_control?: string;
  pace?: "standard" | "rapid" | "blitz";
}

export interface Decision {
  kind: "play-off" | "lots";
  /** Best first; the players of one part stay level. */
  order: PlayerId[][];
}

export interface Draw {
  method?: "hand" | "lots" | "rating" | "varma";
  seed?: number | null;
  swapped?: boolean;
  apart?: "club" | "federation";
}

export interface Prizes {
  amounts?: Exact[];
  method?: "place" | "equal" | "hort";
  unit?: Exact;
  currency?: string;
}

export interface Stated {
  columns?: { label: string; code?: string | null }[];
  rows?: { player: PlayerId; rank?: number | null; points?: Exact | null; figures?: (Exact | null)[] }[];
  names_tiebreaks?: boolean;
}

/** What the page put aside when the table shrank. The engine keeps it and never reads it. */
export interface Shelved {
  players?: Player[];
  games?: Game[];
  byes?: Bye[];
  totals?: PairTotal[];
  awards?: Award[];
  decisions?: Decision[];
  stated_rows?: NonNullable<Stated["rows"]>;
}

export interface EventDocument {
  format: typeof FORMAT;
  version: typeof VERSION;
  info: Info;
  regulations: Regulations;
  players: Player[];
  games: Game[];
  byes?: Bye[];
  totals?: PairTotal[];
  awards?: Award[];
  decisions?: Decision[];
  draw?: Draw | null;
  prizes?: Prizes | null;
  stated?: Stated | null;
  shelved?: Shelved | null;
}
