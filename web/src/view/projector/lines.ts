/** What the projector lists beside the standings, and how a long list is cut into pages. */

import { currentRound, gamesByRound, postponedGames } from "../../document/rounds";
import type { EventDocument, Game } from "../../document/types";
import type { Standings } from "../../engine/operations/ranking";
import { playerName } from "../base/labels";
import { common } from "../base/messages";
import { scoreWriter } from "../base/scores";
import { shortNames } from "../base/shortNames";
import { text } from "./messages";

/** A list that must be paged anyway gets shorter pages, and so larger type. */
const PAGE_SHARE = 0.85;
const MOST_LINES_WITH_ROUND_BEFORE = 14;

export interface Line {
  section: string;
  /** The board, or the round of a postponed game. */
  number: string;
  first: string;
  /** Missing where the first has no game. */
  second?: string;
  result: string;
  hasColours: boolean;
}

export function roundLines(event: EventDocument, standings: Standings | undefined): Line[] {
  const short = event.regulations.teams
    ? event.players.map(playerName)
    : shortNames(event.players.map(playerName));
  const names = new Map(event.players.map(({ id }, row) => [id, short[row] ?? ""]));
  const scoreOf = scoreWriter(standings);
  const rounds = gamesByRound(event);
  const t = text();

  function lineOf(game: Game, section: string, number: string): Line {
    const [first = "", second = ""] = [names.get(game.first), names.get(game.second)];
    const result = scoreOf(game) || (game.postponed ? "…" : ":");
    return { section, number, first, second, result, hasColours: Boolean(game.first_is_white) };
  }

  function linesOf(round: number): Line[] {
    const games = rounds.get(round) ?? [];
    const section = common().round(round);
    const busy = new Set(games.flatMap(({ first, second }) => [first, second]));
    const isSwiss = event.regulations.system === "swiss";
    const free = isSwiss
      ? (event.byes ?? [])
          .filter((bye) => bye.round === round && bye.outcome === "pairing-bye")
          .map((bye) => bye.player)
      : event.players.filter(({ id, withdrawn }) => !busy.has(id) && !withdrawn).map(({ id }) => id);
    const result = isSwiss ? t.bye : t.free;
    const boards = games.map((game, index) => lineOf(game, section, String(game.board ?? index + 1)));
    return [
      ...boards.sort((a, b) => Number(a.number) - Number(b.number)),
      ...free.map((id) => ({ section, number: "", first: names.get(id) ?? "", result, hasColours: false })),
    ];
  }

  const due = currentRound(event, standings?.roundReached);
  if (!due) return [];
  const postponed = postponedGames(event, standings?.roundReached).filter(({ round }) => round !== due);
  const lines = [
    ...linesOf(due),
    ...postponed.map((game) => lineOf(game, t.postponed, t.ofRound(game.round ?? 0))),
  ];
  // Where there is room, a round's last result does not vanish as it is entered.
  const isFresh = rounds.has(due - 1) && rounds.get(due)?.every(({ result }) => result === "*");
  const both = isFresh ? [...linesOf(due - 1), ...lines] : lines;
  return both.length <= MOST_LINES_WITH_ROUND_BEFORE ? both : lines;
}

/** The page that is due at this turn. The pages are of about one length. */
export function pageOf<T>(items: T[], turn: number, most: number): { items: T[]; label: string } {
  if (items.length <= most) return { items, label: "" };
  const size = Math.ceil(items.length / Math.ceil(items.length / Math.round(most * PAGE_SHARE)));
  const pages = Math.ceil(items.length / size);
  const page = turn % pages;
  return { items: items.slice(page * size, (page + 1) * size), label: `${page + 1} / ${pages}` };
}
