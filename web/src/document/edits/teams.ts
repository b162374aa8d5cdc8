/** The edits of a team event's rules and matches. Those that players have too reach teams through their view. */

import { isOfTeams } from "../competitors";
import { blankEvent, shelvedOf, withRegulations } from "../event";
import { findGame, type Meeting, resultFor } from "../games";
import { startingTiebreaks } from "../swiss";
import { boardsOf, isListed, refitted, withBoards, withLineUp, withShelved } from "../teams/lineUps";
import { type ByeWorth, byeFields, byeWorthOf, USUAL_BOARDS } from "../teams/points";
import { type MatchRow, type TeamView, teamView, wholeEvent } from "../teams/view";
import type { EventDocument, Match, PlayerId, Scoring, TeamRules } from "../types";
import { isSame } from "../values";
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

/** Whether starting again would lose anything but settings. */
export function holdsMoreThanNames(event: EventDocument): boolean {
  const bare: Record<string, unknown> = { ...restarted(event, isOfTeams(event)) };
  return Object.entries(event).some(
    ([key, held]) => key !== "regulations" && !isSame(held ?? [], bare[key] ?? []),
  );
}

export const setCompetitors = (ofTeams: boolean): Intent =>
  revision("competitors", (event) => restarted(event, ofTeams));

const withTeamRules = (view: EventDocument, fields: TeamRules) =>
  withRegulations(view, { teams: { ...view.regulations.teams, ...fields } });

/** The bye's points are stored as numbers, so they must follow the boards and both scorings. */
const changeRules = (change: (view: TeamView) => EventDocument, bye?: ByeWorth): Intent =>
  revision("team-rules", (view) => {
    const changed = change(view);
    return withTeamRules(changed, byeFields(changed, bye ?? byeWorthOf(view)));
  });

export const setTeamRules = (fields: TeamRules): Intent => changeRules((view) => withTeamRules(view, fields));

export const setGameScoring = (scoring: Scoring): Intent =>
  changeRules((view) => withRegulations(view, { scoring }));

export const setByeWorth = (bye: ByeWorth): Intent => changeRules((view) => view, bye);

export const setBoards = (boards: number): Intent =>
  changeRules((view) => {
    const all = withShelved(view);
    const refit = (matches: MatchRow[]) => matches.map((match) => refitted(all, match, boards));
    const { games } = shelvedOf(view);
    const shelved = games && { shelved: { ...view.shelved, games: refit(games) } };
    return { ...withTeamRules(view, { boards }), games: refit(view.games), ...shelved };
  });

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
