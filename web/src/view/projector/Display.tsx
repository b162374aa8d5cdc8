import { gameKey } from "../../document/games";
import { currentRound, gamesByRound } from "../../document/rounds";
import { standings } from "../../sync/standings";
import { useEvent } from "../../sync/store";
import { Button } from "../base/Button";
import { eventName, playerNames, scoreText } from "../base/labels";
import { common } from "../base/messages";
import { Lines, Pending, remarks } from "../base/parts";
import { FreePlayers, Side, useCountedResult } from "../rounds/Boards";
import { StandingsTable, StatusBadge } from "../standings/StandingsTable";
import { text } from "./messages";
import "./projector.css";

/** Beyond this many rows the type would be too small for a hall, and the display scrolls instead. */
const MOST_ROWS_FITTED = 30;

/** For a projector. The store follows the other windows, so nothing here needs to listen. */
export default function Display() {
  const event = useEvent();
  const answer = standings.value;
  const counted = useCountedResult();
  const names = playerNames(event);
  const rounds = [...gamesByRound(event)];
  const due = currentRound(event);
  const index = rounds.findIndex(([round]) => round === due);
  // The round before stays in view: its last result would otherwise vanish as it is entered.
  const shown = rounds.slice(Math.max(0, index - 1), index + 1);
  const boards = shown.reduce((sum, [, games]) => sum + games.length + 2, 0);
  const rows = Math.min(MOST_ROWS_FITTED, Math.max(event.players.length + 2, boards));
  return (
    <main class="display stack" style={{ "--rows": rows }}>
      <div class="row spread">
        <h1>{eventName(event)}</h1>
        <div class="row">
          {answer.value && <StatusBadge standings={answer.value} />}
          {document.fullscreenEnabled && (
            <Button kind="quiet" onClick={() => document.documentElement.requestFullscreen()}>
              {text().fullScreen}
            </Button>
          )}
        </div>
      </div>
      <div class="halves">
        <section>
          <Pending {...answer} />
          {answer.value && <StandingsTable standings={answer.value} whole />}
          {answer.value && <Lines lines={remarks(answer.value)} kind="muted" />}
        </section>
        {shown.length > 0 && (
          <div class="stack">
            {shown.map(([round, games]) => (
              <section key={round}>
                <h2>{common().round(round)}</h2>
                {games.map((game) => (
                  <div key={gameKey(game)} class="sides">
                    <Side game={game} side="white" name={names.get(game.first)} />
                    <b>{scoreText(counted(game)) || (game.postponed ? "…" : ":")}</b>
                    <Side game={game} side="black" name={names.get(game.second)} />
                  </div>
                ))}
                <FreePlayers event={event} games={games} />
              </section>
            ))}
          </div>
        )}
      </div>
    </main>
  );
}
