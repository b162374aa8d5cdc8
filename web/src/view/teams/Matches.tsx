import { useState } from "preact/hooks";
import { gameKey, type Meeting, resultFor } from "../../document/games";
import { awaited } from "../../document/rounds";
import { hasRosters, membersOf } from "../../document/teams/lineUps";
import type { MatchRow, TeamView } from "../../document/teams/view";
import { standings } from "../../sync/standings";
import { Icon } from "../base/Icon";
import { outcomeText, playerNames, scoreText } from "../base/labels";
import { common } from "../base/messages";
import { matcher, Search } from "../base/Search";
import { text as rounds } from "../rounds/messages";
import { MatchBoards } from "./MatchBoards";
import MatchDialog from "./MatchDialog";
import { text } from "./messages";

const SEARCH_ABOVE_MATCHES = 6;

interface MatchesProps {
  event: TeamView;
  games: MatchRow[];
  namesRounds?: boolean | undefined;
}

/** A round's matches. Each has its score, which follows the boards below it. */
export default function Matches({ event: view, games: matches, namesRounds }: MatchesProps) {
  const [opened, setOpened] = useState<Meeting | null>(null);
  const [sought, setSought] = useState("");
  const names = playerNames(view);
  const forfeits = new Map(standings.value.value?.forfeited.map((match) => [gameKey(match), match]));
  const isAwaited = awaited(view);
  const hasSearch = matches.length > SEARCH_ABOVE_MATCHES;
  const isSought = matcher(hasSearch ? sought : "");
  const pairOf = ({ first, second }: MatchRow) => [names.get(first), names.get(second)];
  const namesIn = (match: MatchRow) =>
    [
      ...pairOf(match),
      ...[match.first, match.second].flatMap((team) => membersOf(view, team).map(({ name }) => name)),
    ].join(" ");
  const found = matches.filter((match) => !sought || isSought(namesIn(match)));
  const t = text();

  function item(match: MatchRow) {
    const [first, second] = pairOf(match);
    const forfeit = match.result === "*" && forfeits.get(gameKey(match));
    const isLeft = match.result === "*" && !isAwaited(match);
    const remarks = [
      namesRounds && common().round(match.round ?? 0),
      isLeft
        ? rounds().byWithdrawal
        : match.result === "*" && (match.postponed ? rounds().postponed : match.points && t.underWay),
    ].filter(Boolean);
    return (
      <section key={gameKey(match)} class="match" aria-label={`${first} — ${second}`}>
        <button
          type="button"
          class="match-head"
          title={t.edit(`${first} — ${second}`)}
          onClick={() => setOpened(match)}
        >
          <span>{first}</span>
          <b>
            {(forfeit ? scoreText(resultFor(forfeit, match.first)) : outcomeText(match)) || (
              <Icon name="more" />
            )}
          </b>
          <span>{second}</span>
          {remarks.length > 0 && <small>{remarks.join(" · ")}</small>}
        </button>
        {hasRosters(view, match) && !match.score && !match.ruling && !isLeft && (
          <MatchBoards view={view} match={match} />
        )}
      </section>
    );
  }

  return (
    <>
      {hasSearch && <Search value={sought} isFruitless={!found.length} onChange={setSought} />}
      {found.map(item)}
      {opened && <MatchDialog meeting={opened} withoutBoards onClose={() => setOpened(null)} />}
    </>
  );
}
