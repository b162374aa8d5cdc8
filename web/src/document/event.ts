/** Making event documents, and telling a sound one from a damaged one without the engine. */

import { gameKey, RESULTS } from "./games";
import { newPlayerId } from "./ids";
import {
  type Bye,
  DEFAULT_EDITION,
  type EventDocument,
  FORMAT,
  type Game,
  type Player,
  type Regulations,
  type Shelved,
  VERSION,
} from "./types";
import { isListOfRecords, isRecord, isSame } from "./values";

export function blankEvent(size = 6, firstId = 1): EventDocument {
  return {
    format: FORMAT,
    version: VERSION,
    info: {},
    regulations: { system: "round-robin", rules: DEFAULT_EDITION, tiebreaks: ["SB"] },
    players: Array.from({ length: size }, (_, row) => ({ id: firstId + row, name: "", number: row + 1 })),
    games: [],
  };
}

/** A blank table of the same size and rules. Its rows are new players, so they get new ids. */
export function emptied({ players, regulations }: EventDocument, firstId = newPlayerId()): EventDocument {
  const { rounds, system_inferred: _, ...kept } = regulations;
  const blank = blankEvent(players.length, firstId);
  if (kept.system !== "swiss") return { ...blank, regulations: { ...kept, system: "round-robin" } };
  const unnumbered = blank.players.map((player) => ({ ...player, number: null }));
  return { ...blank, players: unnumbered, regulations: { ...kept, rounds } };
}

export function isBlank(event: EventDocument): boolean {
  const blank = emptied(event);
  const players = blank.players.map((player, row) => ({ ...player, id: event.players[row]?.id }));
  return isSame(event, { ...blank, players });
}

export const cyclesOf = (event: EventDocument): number => event.regulations.cycles ?? 1;

export const hasResults = (event: EventDocument): boolean =>
  event.games.some((game) => game.result !== "*" || game.points) || countResults(event) > 0;

/** From then on the numbers cannot be drawn again. */
export const hasPlayBegun = ({ games }: EventDocument): boolean =>
  games.some(({ round, result, points }) => round && (result !== "*" || points));

/** The engine does not check what is shelved, so a file may hold anything there. Only lists of records count. */
export function shelvedOf({ shelved, players }: EventDocument): Shelved & { players: Player[] } {
  const lists: Shelved = Object.fromEntries(
    Object.entries(shelved ?? {}).filter(([, list]) => isListOfRecords(list)),
  );
  const present = new Set(players.map(({ id }) => id));
  return {
    ...lists,
    players: lists.players?.filter((player) => isPlayer(player) && !present.has(player.id)) ?? [],
    games: lists.games?.filter(isGame),
    decisions: lists.decisions?.filter(({ order }) => Array.isArray(order)),
  };
}

/** How many shelved games belong in the table, or to nobody. Neither would come back when it should. */
export function straysOf(event: EventDocument): number {
  const { players, games = [] } = shelvedOf(event);
  const present = new Set(event.players.map(({ id }) => id));
  const known = new Set([...present, ...players.map(({ id }) => id)]);
  return games.filter(
    ({ first, second, cycle = 1 }) =>
      !known.has(first) ||
      !known.has(second) ||
      (present.has(first) && present.has(second) && cycle <= cyclesOf(event)),
  ).length;
}

export const isNewerEvent = (value: unknown): boolean =>
  isRecord(value) && value.format === FORMAT && Number(value.version) > VERSION;

const isPlayer = ({ id, name }: Player) => Number.isInteger(id) && typeof name === "string";
const isGame = ({ result }: Game) => RESULTS.includes(result);

/** Checks what the page itself relies on. The engine checks the rest and words what it finds. */
export function isEvent(value: unknown): value is EventDocument {
  if (!isRecord(value) || value.format !== FORMAT || ![1, VERSION].includes(value.version as number))
    return false;
  const { info, regulations, players, games, byes, totals, awards, decisions } = value;
  return (
    isRecord(info) &&
    Object.values(info)
      .flat()
      .every((field) => typeof field === "string") &&
    typeof (info.name ?? "") === "string" &&
    isRecord(regulations) &&
    Number.isInteger(regulations.cycles ?? 1) &&
    Array.isArray(regulations.tiebreaks ?? []) &&
    [
      players,
      games,
      byes ?? [],
      totals ?? [],
      awards ?? [],
      decisions ?? [],
      value.teams ?? [],
      value.matches ?? [],
    ].every(isListOfRecords) &&
    (players as Player[]).every(isPlayer) &&
    (games as Game[]).every(isGame) &&
    isCoherent(value as unknown as EventDocument)
  );
}

/** How often somebody has a second game or bye in one round. */
export function doubleSeats(games: Game[], byes: Bye[] = []): number {
  const seats: string[] = [];
  for (const { round, first, second } of games)
    if (round) seats.push(`${first} ${round}`, `${second} ${round}`);
  for (const { round, player } of byes) if (round) seats.push(`${player} ${round}`);
  return seats.length - new Set(seats).size;
}

/** Everything refers to players and cycles that exist, and nothing is recorded twice. */
export function isCoherent(event: EventDocument): boolean {
  const ids = new Set(event.players.map(({ id }) => id));
  const named = [
    ...[...(event.byes ?? []), ...(event.awards ?? [])].map(({ player }) => player),
    ...(event.decisions ?? []).flatMap(({ order }) => [order].flat(2)),
  ];
  return (
    ids.size === event.players.length &&
    [...event.games, ...(event.totals ?? [])].every(
      ({ first, second }) => ids.has(first) && ids.has(second),
    ) &&
    named.every((id) => ids.has(id)) &&
    (event.regulations.system === "swiss" ||
      event.games.every(({ cycle = 1 }) => cycle <= cyclesOf(event))) &&
    new Set(event.games.map(gameKey)).size === event.games.length &&
    !doubleSeats(event.games)
  );
}

export const withRegulations = (event: EventDocument, change: Partial<Regulations>): EventDocument => ({
  ...event,
  regulations: { ...event.regulations, ...change },
});

export const countResults = ({ games, totals = [], matches = [] }: EventDocument): number =>
  totals.reduce((count, total) => count + total.games, games.filter(({ result }) => result !== "*").length) +
  matches.filter(({ score, ruling }) => score || ruling).length;
