/**
 * A team event as an event whose players are the teams and whose games are the matches, as in the engine.
 * The views and the edits for players then serve teams too. Each team carries its members and each match
 * its games, so they go wherever it goes: to the shelf and back, or away.
 */

import { isOfTeams, teamCode } from "../competitors";
import { gameKey, resultFor } from "../games";
import type { EventDocument, Game, Match, Player, PlayerId, Result, Shelved, Team } from "../types";
import { isRecord } from "../values";
import { teamFaults } from "./faults";
import { listing } from "./listing";
import { pointsOf } from "./points";

export type TeamRow = Player & Omit<Team, "roster"> & { members?: Player[] };
export type MatchRow = Game & Omit<Match, "table"> & { games?: Game[] };

export interface TeamView extends EventDocument {
  players: TeamRow[];
  games: MatchRow[];
  source?: EventDocument;
}

const views = new WeakMap<EventDocument, TeamView>();

export function teamView(event: EventDocument): TeamView {
  if (!isOfTeams(event) || "source" in event) return event;
  const view = views.get(event) ?? made(event);
  views.set(event, view);
  return view;
}

function made(event: EventDocument): TeamView {
  const { teams = [], matches = [], team_byes, team_decisions, team_stated, ...rest } = event;
  const players = new Map(event.players.map((player) => [player.id, player]));
  const games = new Map(matches.map((match) => [gameKey(match), [] as Game[]]));
  for (const game of event.games) games.get(game.match ?? "")?.push(game);
  const rows = teams.map(({ roster = [], ...team }) => ({
    ...team,
    members: roster.flatMap((id) => players.get(id) ?? []),
  }));
  const teamOf = new Map(teams.flatMap(({ id, roster = [] }) => roster.map((player) => [player, id])));
  const shelved = (event.shelved as { teams?: unknown } | null | undefined)?.teams;
  const view = {
    ...rest,
    regulations: { ...event.regulations, cycles: event.regulations.teams?.cycles },
    players: rows,
    games: matches.map((match) => rowOf(match, games.get(gameKey(match)) ?? [], teamOf, event)),
    byes: team_byes,
    totals: undefined,
    awards: undefined,
    decisions: team_decisions,
    stated: team_stated,
    shelved: isRecord(shelved) ? (shelved as Shelved) : undefined,
    source: event,
    /** So the engine and any file get the stored document. */
    toJSON(this: TeamView) {
      return wholeEvent(this);
    },
  };
  return view;
}

function rowOf(match: Match, games: Game[], teamOf: Map<PlayerId, PlayerId>, event: EventDocument): MatchRow {
  const { table, ...rest } = match;
  const { ruling, score, walkovers = [] } = match;
  const forFirst = (player: PlayerId, result: Result) =>
    resultFor({ first: teamOf.get(player) ?? 0, result }, match.first);
  const results = [
    ...games.map(({ first, result }) => forFirst(first, result)),
    ...walkovers.map(({ player }) => forFirst(player, "+/-")),
  ];
  const isBegun = results.some((result) => result !== "*");
  const points = score?.map(Number) ?? (isBegun ? pointsOf(results, event.regulations.scoring) : undefined);
  const isOver = score || (isBegun && !results.includes("*"));
  // The page needs to know only whether the match is over. The engine says what it is worth.
  const result = ruling ?? (isOver ? "1/2-1/2" : "*");
  return { ...rest, board: table, result, games, ...(!ruling && points && { points }) };
}

const listOrNone = <T>(list: T[] | undefined, old: T[] | undefined) =>
  list?.length || old ? (list ?? []) : undefined;

/** What was there keeps its order, and what is new follows. */
function inOldOrder<T>(wanted: T[], old: T[], keyOf: (item: T) => unknown): T[] {
  const places = new Map(old.map((item, place) => [keyOf(item), place]));
  const placeOf = (item: T) => places.get(keyOf(item)) ?? old.length;
  return [...wanted].sort((one, other) => placeOf(one) - placeOf(other));
}

export function wholeEvent(changed: EventDocument): EventDocument {
  const { source, toJSON: _, ...view } = changed as TeamView & { toJSON?: unknown };
  if (!isOfTeams(view) || (!source && view.teams)) return changed;
  if (source && views.get(source) === changed) return source;
  const old: Partial<EventDocument> = source ?? {};
  const entered = new Set(old.teams?.flatMap(({ roster = [] }) => roster));
  const players = [
    ...(old.players ?? []).filter(({ id }) => !entered.has(id)),
    ...view.players.flatMap(({ members = [] }) => members),
  ];
  const ids = new Set(players.map(({ id }) => id));
  const teamIds = new Set(view.players.map(({ id }) => id));
  const isPresent = ({ player }: { player: PlayerId }) => ids.has(player);
  const games = [
    ...(old.games ?? []).filter(({ match, first, second }) => !match && ids.has(first) && ids.has(second)),
    ...view.games.flatMap((match) => match.games ?? []),
  ];
  const { cycles, ...regulations } = view.regulations;
  const whole = {
    ...view,
    regulations: { ...regulations, cycles: old.regulations?.cycles, teams: { ...regulations.teams, cycles } },
    players: inOldOrder(players, old.players ?? [], ({ id }) => id),
    games: inOldOrder(games, old.games ?? [], gameKey),
    byes: old.byes?.filter(isPresent),
    totals: old.totals,
    awards: old.awards?.filter(isPresent),
    decisions: old.decisions?.filter(({ order }) => order.flat().every((id) => ids.has(id))),
    stated:
      old.stated && view.stated === old.team_stated
        ? { ...old.stated, rows: old.stated.rows?.filter(isPresent) }
        : undefined,
    shelved: view.shelved ? { teams: view.shelved } : undefined,
    teams: view.players.map(({ id, name, number, withdrawn, bonus, game_bonus, members = [] }) => ({
      ...{ id, name, number, withdrawn, bonus, game_bonus },
      roster: listOrNone(
        members.map((member) => member.id),
        old.teams?.find((team) => team.id === id)?.roster,
      ),
    })),
    matches: listOrNone(
      view.games.map(({ result: _, games: __, points: ___, board, ...match }) => ({
        ...match,
        table: board,
      })),
      source ? old.matches : [],
    ),
    team_byes: view.byes,
    team_decisions: view.decisions,
    team_stated: view.stated,
    team_awards: view.team_awards?.filter(({ team }) => teamIds.has(team)),
  };
  return JSON.parse(JSON.stringify(whole)); // without the keys that hold nothing
}

teamCode.view = teamView;
teamCode.whole = wholeEvent;
teamCode.listing = listing;
teamCode.faults = (event, scoring) => teamFaults(event, teamView(event), scoring);
