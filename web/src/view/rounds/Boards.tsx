import { useState } from "preact/hooks";
import { postpone, setResult } from "../../document/edits";
import { findGame, gameKey, type Meeting, resultFor, USUAL_RESULTS } from "../../document/games";
import { awaited } from "../../document/rounds";
import type { EventDocument, Game, Result } from "../../document/types";
import { editCrosstable, standings } from "../../sync/standings";
import { current, edit } from "../../sync/store";
import { Button } from "../base/Button";
import { playerNames, resultText, scoreText } from "../base/labels";
import { common } from "../base/messages";
import ResultDialog from "../base/ResultDialog";
import { text } from "./messages";
import "./rounds.css";

const isRare = (result: Result) => result !== "*" && USUAL_RESULTS.every((usual) => usual !== result);

interface BoardsProps {
  event: EventDocument;
  games: Game[];
}

/** Gives a game's result as the table counts it: a withdrawal turns open games into forfeits. */
export function useCountedResult(): (game: Game) => Result {
  const forfeits = standings.value.value?.forfeited ?? [];
  const byKey = new Map(forfeits.map((game) => [gameKey(game), game]));
  return (game) => {
    const forfeit = game.result === "*" && byKey.get(gameKey(game));
    return forfeit ? resultFor(forfeit, game.first) : game.result;
  };
}

export function Side({
  game,
  side,
  name,
}: {
  game: Game;
  side: "white" | "black";
  name: string | undefined;
}) {
  return (
    <span class={`side ${side}`}>
      {game.first_is_white && <i role="img" aria-label={text()[side]} />}
      {name}
    </span>
  );
}

export function Boards({ event, games, namesRounds }: BoardsProps & { namesRounds?: boolean }) {
  const [opened, setOpened] = useState<Meeting | null>(null);
  const counted = useCountedResult();
  const isAwaited = awaited(event);
  const names = playerNames(event);
  const t = text();
  const enter = (meeting: Meeting, result: Result) => editCrosstable(setResult(meeting, result));
  const openedGame =
    opened &&
    (findGame(event, opened) ?? games.find((game) => !game.round && gameKey(game) === gameKey(opened)));

  function remark(game: Game): string {
    const result = counted(game);
    const meaning = resultText(result, names.get(game.first), names.get(game.second));
    if (result !== game.result) return `${scoreText(result)} · ${t.byWithdrawal}`;
    if (isRare(result)) return `${scoreText(result)} · ${meaning}`;
    return game.postponed && !namesRounds ? t.postponed : "";
  }

  function togglePostponed(game: Game) {
    edit(postpone(game, !game.postponed));
    setOpened(null);
  }

  return (
    <div>
      {games.map((game, index) => {
        const [white, black] = [names.get(game.first), names.get(game.second)];
        const title = namesRounds ? common().round(game.round ?? 0) : t.board(index + 1);
        return (
          <fieldset key={gameKey(game)} class="board" aria-label={`${title}: ${white} — ${black}`}>
            <div class="row spread">
              <small>{game.round ? title : ""}</small>
              {remark(game) && <span class="badge">{remark(game)}</span>}
            </div>
            <div class="sides">
              <Side game={game} side="white" name={white} />
              <Side game={game} side="black" name={black} />
            </div>
            <div class="results">
              {USUAL_RESULTS.map((result) => (
                <Button
                  key={result}
                  aria-pressed={game.result === result}
                  // A stray tap would count as a game played, and could turn the 50% rule.
                  disabled={game.result === "*" && !isAwaited(game)}
                  onClick={() => enter(game, result)}
                >
                  {scoreText(result)}
                </Button>
              ))}
              <Button
                icon="more"
                class={isRare(counted(game)) ? "holds-result" : undefined}
                label={t.otherResults}
                onClick={() => setOpened(game)}
              />
            </div>
          </fieldset>
        );
      })}
      {openedGame && (
        <ResultDialog
          event={event}
          meeting={openedGame}
          onPick={(result) => enter(openedGame, result)}
          onClose={() => setOpened(null)}
          actions={
            openedGame.result === "*" &&
            current.value.live?.role !== "arbiter" && (
              <Button onClick={() => togglePostponed(openedGame)}>
                {openedGame.postponed ? t.unpostpone : t.postpone}
              </Button>
            )
          }
        />
      )}
    </div>
  );
}

export function FreePlayers({ event, games }: BoardsProps) {
  const isSwiss = standings.value.value?.system === "swiss";
  const busy = new Set(games.flatMap(({ first, second }) => [first, second]));
  const names = playerNames(event);
  const free = event.players.filter(({ id, withdrawn }) => !busy.has(id) && !withdrawn);
  if (!free.length) return null;
  return (
    <p>
      <small>{isSwiss ? text().unpaired : text().free}:</small>{" "}
      {free.map(({ id }) => names.get(id)).join("; ")}
    </p>
  );
}
