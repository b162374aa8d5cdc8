/** The edits of a team event that players have no counterpart of. All others reach teams through their view. */

import { type Entrant, withEntrants } from "../entrants";
import { blankEvent } from "../event";
import { findGame, type Meeting, resultFor } from "../games";
import { newPlayerId } from "../ids";
import { startingTiebreaks } from "../swiss";
import { boardsOf, isListed, USUAL_BOARDS, withBoards, withLineUp } from "../teams/lineUps";
import { type MatchRow, type TeamRow, type TeamView, teamView, wholeEvent } from "../teams/view";
import type { EventDocument, Match, Player, PlayerId, TeamRules } from "../types";
import { type Intent, revision } from ".";
import type { RevisionKind } from "./edit";

/** The same rows and regulations, with nothing else, as teams or as players. */
export function restarted(event: EventDocument, ofTeams: boolean): EventDocument {
  const { info, players, regulations } = teamView(event);
  const { teams: _, tiebreaks: __, ...kept } = regulations;
  const rows = players.map(({ id, name, number }) => ({ id, name, number }));
  const tiebreaks = startingTiebreaks(kept.system ?? "round-robin", ofTeams);
  const teams = ofTeams && { teams: { boards: USUAL_BOARDS } };
  return wholeEvent({ ...blankEvent(), info, players: rows, regulations: { ...kept, tiebreaks, ...teams } });
}

export const setCompetitors = (ofTeams: boolean): Intent =>
  revision("competitors", (event) => restarted(event, ofTeams));

export const setTeamRules = (fields: TeamRules): Intent =>
  revision("team-rules", (view) => ({
    ...view,
    regulations: { ...view.regulations, teams: { ...view.regulations.teams, ...fields } },
  }));

export function matchOf(view: TeamView, { first, second, cycle = 1, id }: Meeting): MatchRow {
  return (
    findGame(view, { first, second, cycle, id }) ?? {
      first,
      second,
      ...(cycle > 1 && { cycle }),
      result: "*",
    }
  );
}

/** A round robin need not list a match that nothing is known of. */
const changeMatch = (
  kind: RevisionKind,
  meeting: Meeting,
  change: (match: MatchRow, view: TeamView) => MatchRow,
  about?: string,
): Intent =>
  revision(
    kind,
    (view: TeamView) => {
      const [old, listed] = [matchOf(view, meeting), findGame(view, meeting)];
      if (meeting.round && listed?.round !== meeting.round) return view;
      const match = change(old, view);
      const isKnown = match.round || match.id || match.score || match.ruling || isListed(match);
      const kept = isKnown ? [match] : [];
      return {
        ...view,
        games: listed
          ? view.games.flatMap((each) => (each === listed ? kept : each))
          : [...view.games, ...kept],
      };
    },
    about,
  );

/** Either has the side of `meeting.first` first. With neither, the match is as its boards have it. */
export type Outcome = { score?: [number, number]; ruling?: Match["ruling"] };

export const setOutcome = (meeting: Meeting, { score, ruling }: Outcome, about: string): Intent =>
  changeMatch(
    "match-result",
    meeting,
    (match) => {
      const isTurned = match.first !== meeting.first;
      const sides = score && ((isTurned ? [...score].reverse() : score).map(String) as Match["score"]);
      const ruled =
        ruling && (resultFor({ first: meeting.first, result: ruling }, match.first) as Match["ruling"]);
      const postponed = score || ruling ? undefined : match.postponed;
      return { ...(score ? withBoards(match, []) : match), score: sides, ruling: ruled, postponed };
    },
    about,
  );

/** Before the first result on a board, since results are edits of games that the document lists. */
export const listBoards = (meeting: Meeting): Intent =>
  changeMatch("list-boards", meeting, (match, view) =>
    isListed(match) ? match : withBoards(match, boardsOf(view, match)),
  );

export const clearBoards = (meeting: Meeting, about: string): Intent =>
  changeMatch("clear-boards", meeting, (match) => withBoards(match, []), about);

export const setLineUp = (
  meeting: Meeting,
  team: PlayerId,
  players: (PlayerId | null)[],
  about: string,
): Intent =>
  changeMatch(
    "line-up",
    meeting,
    (match, view) => withLineUp(view, match, Number(team !== match.first), players),
    about,
  );

export const setMembers = (team: PlayerId, change: (members: Player[]) => Player[]): Intent =>
  revision(
    "roster",
    (view: TeamView) => ({
      ...view,
      players: view.players.map((row) =>
        row.id === team ? { ...row, members: change(row.members ?? []) } : row,
      ),
    }),
    team,
  );

export function withIds(entrants: Entrant[]): Player[] {
  const first = newPlayerId();
  return entrants.map((entrant, index) => ({ ...entrant, id: first + index, number: undefined }));
}

export interface Roster {
  name: string;
  members: Entrant[];
}

/** A team that is on the list already gets the players whom it lacks. The others are added. */
export const addTeams = (rosters: Roster[]): Intent =>
  revision(
    "add-teams",
    (view: TeamView) => {
      const same = (one: { name: string }) => (other: { name: string }) =>
        one.name.trim().toLowerCase() === other.name.trim().toLowerCase();
      const players = view.players.map((team): TeamRow => {
        const { members = [] } = team;
        const more = rosters.filter(same(team)).flatMap((roster) => roster.members);
        return {
          ...team,
          members: [...members, ...withIds(more.filter((entrant) => !members.some(same(entrant))))],
        };
      });
      const newcomers = rosters.filter((roster) => !players.some(same(roster)));
      const unnamed = players.filter(({ name }) => !name.trim());
      const entrants = newcomers.map(({ name, members }) => ({ name, members: withIds(members) }));
      return withEntrants({ ...view, players }, entrants, unnamed.length === entrants.length);
    },
    rosters.length,
  );
