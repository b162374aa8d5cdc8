import { useRef, useState } from "preact/hooks";
import { isOfTeams } from "../../document/competitors";
import { postpone, setResult } from "../../document/edits";
import { findGame, gameKey, type Meeting, resultFor } from "../../document/games";
import { awaited } from "../../document/rounds";
import type { EventDocument, Game, Result } from "../../document/types";
import { editCrosstable, isSwiss, standings } from "../../sync/standings";
import { current, edit } from "../../sync/store";
import { Button } from "../base/Button";
import { playerNames, resultText, scoreText } from "../base/labels";
import { common } from "../base/messages";
import ResultDialog from "../base/ResultDialog";
import { matcher, Search } from "../base/Search";
import { teams } from "../base/teamViews";
import { noteCorrection } from "../swiss/correction";
import { text as swiss } from "../swiss/messages";
import WhyDialog from "../swiss/Reasons";
import { Board, focusBoard, isRare } from "./Board";
import { text } from "./messages";
import { fittingNames } from "./Side";

const SEARCH_ABOVE_BOARDS = 10;

interface BoardsProps {
  event: EventDocument;
  games: Game[];
  namesRounds?: boolean;
}

/** Gives a game's result as the table counts it: a withdrawal turns open games into forfeits. */
function useCountedResult(): (game: Game) => Result {
  const forfeits = standings.value.value?.forfeited ?? [];
  const byKey = new Map(forfeits.map((game) => [gameKey(game), game]));
  return (game) => {
    const forfeit = game.result === "*" && byKey.get(gameKey(game));
    return forfeit ? resultFor(forfeit, game.first) : game.result;
  };
}

/** The games of a round, or in the view of a team event its matches. */
export const Boards = (props: BoardsProps) =>
  isOfTeams(props.event) ? <teams.Matches {...props} /> : <Games {...props} />;

function Games({ event, games, namesRounds }: BoardsProps) {
  const [opened, setOpened] = useState<Meeting | null>(null);
  const [asked, setAsked] = useState<Game | null>(null);
  const [sought, setSought] = useState("");
  const list = useRef<HTMLDivElement>(null);
  const counted = useCountedResult();
  const isAwaited = awaited(event);
  const names = playerNames(event);
  const shown = fittingNames(event);
  const t = text();
  const isOrganiser = current.value.live?.role !== "arbiter";
  const openedGame =
    opened &&
    (findGame(event, opened) ?? games.find((game) => !game.round && gameKey(game) === gameKey(opened)));
  const hasSearch = games.length > SEARCH_ABOVE_BOARDS;
  const matches = matcher(hasSearch ? sought : "");
  const found = games
    .map((game, index) => ({
      game,
      board: game.board ?? index + 1,
      pair: [names.get(game.first), names.get(game.second)],
    }))
    .filter(({ board, pair }) => (Number(sought) ? board === Number(sought) : matches(pair.join(" "))));

  function enter(game: Game, result: Result) {
    if (editCrosstable(setResult(game, result))) noteCorrection(game.round);
  }

  function remark(game: Game): string {
    const result = counted(game);
    if (result !== game.result) return `${scoreText(result)} · ${t.byWithdrawal}`;
    if (isRare(result)) return resultText(result, names.get(game.first), names.get(game.second));
    return game.postponed && !namesRounds ? t.postponed : "";
  }

  function togglePostponed(game: Game) {
    edit(postpone(game, !game.postponed));
    setOpened(null);
  }

  function explain(game: Game) {
    setOpened(null);
    setAsked(game);
  }

  const actions = (game: Game) =>
    [
      game.result === "*" && (
        <Button key="postpone" onClick={() => togglePostponed(game)}>
          {game.postponed ? t.unpostpone : t.postpone}
        </Button>
      ),
      isSwiss.value && game.round && (
        <Button key="why" onClick={() => explain(game)}>
          {swiss().why}
        </Button>
      ),
    ].filter(Boolean);

  return (
    <>
      {hasSearch && (
        <Search
          label={t.findBoard}
          value={sought}
          isFruitless={!found.length}
          onChange={setSought}
          onEnter={() => focusBoard(list.current?.firstElementChild)}
        />
      )}
      <div ref={list} class="boards">
        {found.map(({ game, board, pair }) => (
          <Board
            key={gameKey(game)}
            game={game}
            number={namesRounds ? common().round(game.round ?? 0) : game.round ? board : ""}
            label={`${namesRounds ? common().round(game.round ?? 0) : t.board(board)}: ${pair.join(" — ")}`}
            names={[shown.get(game.first), shown.get(game.second)]}
            result={counted(game)}
            remark={remark(game)}
            // A stray tap would count as a game played, and could turn the 50% rule.
            isLocked={game.result === "*" && !isAwaited(game)}
            onResult={(result) => enter(game, result)}
            onMore={() => setOpened(game)}
          />
        ))}
      </div>
      {openedGame && (
        <ResultDialog
          event={event}
          meeting={openedGame}
          onPick={(result) => enter(openedGame, result)}
          onClose={() => setOpened(null)}
          actions={isOrganiser && actions(openedGame).length > 0 && actions(openedGame)}
        />
      )}
      {asked?.round && (
        <WhyDialog
          event={event}
          round={asked.round}
          players={[asked.first, asked.second]}
          onClose={() => setAsked(null)}
        />
      )}
    </>
  );
}

export function FreePlayers({ event, games }: BoardsProps) {
  const busy = new Set(games.flatMap(({ first, second }) => [first, second]));
  const names = playerNames(event);
  const free = event.players.filter(({ id, withdrawn }) => !busy.has(id) && !withdrawn);
  if (!free.length) return null;
  return (
    <p>
      <small>{text().free}:</small> {free.map(({ id }) => names.get(id)).join("; ")}
    </p>
  );
}
