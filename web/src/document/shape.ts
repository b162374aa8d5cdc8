/** Changing the number of players and cycles. What no longer fits is shelved, and returns when it does. */

import { cyclesOf, shelvedOf } from "./event";
import { gameKey, type Meeting } from "./games";
import { newPlayerId } from "./ids";
import type { Bye, EventDocument, Game, Player, PlayerId, Shelved } from "./types";

export const MIN_PLAYERS = 2;
export const MAX_ROUND_ROBIN_PLAYERS = 1000;
export const MAX_CYCLES = 99;

export function withPlayerCount(event: EventDocument, count: number): EventDocument {
  if (count === event.players.length) return event;
  const everyone = [...event.players, ...shelvedOf(event).players];
  const players = everyone.slice(0, count);
  for (let id = newPlayerId(); players.length < count; id++) players.push({ id, name: "" });
  return refit(event, numbered(players, event), everyone.slice(count), cyclesOf(event));
}

export function withCycles(event: EventDocument, cycles: number): EventDocument {
  if (cycles === cyclesOf(event)) return event;
  return refit(event, event.players, shelvedOf(event).players, cycles);
}

/** The player goes with all that names them. Nothing is shelved, so a growing table does not bring them back. */
export function withoutPlayer(event: EventDocument, id: PlayerId): EventDocument {
  const staying = event.players.filter((player) => player.id !== id);
  return staying.length < event.players.length
    ? refit(event, staying, shelvedOf(event).players, cyclesOf(event))
    : event;
}

export const withPlayer = (event: EventDocument, id: PlayerId, fields: Partial<Player>): EventDocument => ({
  ...event,
  players: event.players.map((player) => (player.id === id ? { ...player, ...fields } : player)),
});

/** Where the players have start numbers, one who joins without a free number takes the next. */
function numbered(players: Player[], event: EventDocument): Player[] {
  if (!event.players.some(({ number }) => number)) return players;
  const taken = new Set<number>();
  return players.map((player, row) => {
    const keeps = row < event.players.length || (player.number && !taken.has(player.number));
    const kept = keeps ? player : { ...player, number: Math.max(0, ...taken) + 1 };
    taken.add(kept.number ?? 0);
    return kept;
  });
}

function split<T>(items: T[], fits: (item: T) => boolean): [T[], T[]] {
  const parts: [T[], T[]] = [[], []];
  for (const item of items) parts[fits(item) ? 0 : 1].push(item);
  return parts;
}

function refit(event: EventDocument, players: Player[], absent: Player[], cycles: number): EventDocument {
  const { shelved: _, ...rest } = event;
  const old = shelvedOf(event);
  const ids = new Set(players.map(({ id }) => id));
  const known = new Set([...ids, ...absent.map(({ id }) => id)]);
  const ofPlayer = ({ player }: { player: PlayerId }) => [player];
  const ofPair = ({ first, second }: Meeting) => [first, second];
  const pairOf = ({ first, second }: Meeting) => gameKey({ first, second });
  /** Into what is shown and what is shelved. What names somebody who is neither is dropped. */
  const sort = <T>(
    shown: T[] | undefined,
    aside: T[] | undefined,
    named: (item: T) => PlayerId[],
    fits = (_: T) => true,
  ) =>
    split(
      [...(shown ?? []), ...(aside ?? [])].filter((item) => named(item).every((id) => known.has(id))),
      (item) => named(item).every((id) => ids.has(id)) && fits(item),
    );

  const listed = new Set(event.games.map(gameKey));
  const returning = old.games?.filter((game) => !listed.has(gameKey(game)));
  const isSwiss = event.regulations.system === "swiss";
  const games = sort(event.games, returning, ofPair, ({ cycle = 1 }) => isSwiss || cycle <= cycles);
  const played = new Set(games[0].map(pairOf));
  const totals = sort(
    event.totals,
    old.totals,
    ofPair,
    (total) => total.games <= cycles && !played.has(pairOf(total)),
  );
  const byes = sort(event.byes, old.byes, ofPlayer);
  const awards = sort(event.awards, old.awards, ofPlayer);
  const decisions = sort(event.decisions, old.decisions, ({ order }) => order.flat());
  const stated = sort(event.stated?.rows, old.stated_rows, ofPlayer);
  const lists = (side: 0 | 1) => ({
    totals: totals[side],
    awards: awards[side],
    decisions: decisions[side],
  });

  const shelved: Shelved = withoutEmpty({
    players: absent,
    games: games[1],
    byes: byes[1],
    stated_rows: stated[1],
    ...lists(1),
  });
  const seated = withFreeRounds(games[0], byes[0]);
  return {
    ...withoutEmpty({ ...rest, ...lists(0), byes: seated.byes }),
    regulations: cycles === cyclesOf(event) ? event.regulations : { ...event.regulations, cycles },
    players,
    games: seated.games,
    ...(event.stated && { stated: { ...event.stated, rows: stated[0] } }),
    ...(Object.keys(shelved).length > 0 && { shelved }),
  };
}

const withoutEmpty = <T extends object>(record: T): T =>
  Object.fromEntries(Object.entries(record).filter(([, value]) => value?.length !== 0)) as T;

/** A schedule made meanwhile may have filled the round of what returns, which then loses its round. */
function withFreeRounds(games: Game[], byes: Bye[]): { games: Game[]; byes: Bye[] } {
  const seats = new Set<string>();
  function seat<T extends Game | Bye>(record: T, players: PlayerId[]): T {
    if (!record.round) return record;
    const wanted = players.map((player) => `${player} ${record.round}`);
    if (wanted.some((place) => seats.has(place))) return { ...record, round: null };
    for (const place of wanted) seats.add(place);
    return record;
  }
  return {
    games: games.map((game) => seat(game, [game.first, game.second])),
    byes: byes.map((bye) => seat(bye, [bye.player])),
  };
}
