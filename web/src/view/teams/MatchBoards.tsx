import { useState } from "preact/hooks";
import { setResult } from "../../document/edits";
import { listBoards } from "../../document/edits/teams";
import { gameKey, resultFor } from "../../document/games";
import { boardsOf, type Board as Seated } from "../../document/teams/lineUps";
import { type MatchRow, type TeamView, wholeEvent } from "../../document/teams/view";
import type { Game, Result } from "../../document/types";
import { edit } from "../../sync/store";
import { scoreText } from "../base/labels";
import ResultDialog from "../base/ResultDialog";
import { isPhone } from "../base/screen";
import { shortNames } from "../base/shortNames";
import { Board } from "../rounds/Board";
import { noteCorrection } from "../swiss/correction";
import { text } from "./messages";
import { memberNames } from "./names";

/** The first team's players stay on the left whatever their colour, as on the match sheet. */
export function MatchBoards({ view, match }: { view: TeamView; match: MatchRow }) {
  const [opened, setOpened] = useState<Game | null>(null);
  const names = memberNames(view);
  const t = text();

  /** `result` has the side of `game.first` first. */
  function enter(game: Game, result: Result) {
    if (result === "*" && !match.games?.length) return;
    if (edit([listBoards(match), setResult(game, result)])) noteCorrection(match.round);
  }

  function line({ number, seats, game }: Seated, index: number) {
    const full = seats.map((player) => names.get(player ?? -1) ?? t.walkover);
    const label = `${t.board(number)}: ${full.join(" — ")}`;
    if (!game) {
      const result = seats[0] !== null ? "+/-" : seats[1] !== null ? "-/+" : "-/-";
      return (
        <p key={index} class="empty-board">
          <small>{label}</small> <b>{scoreText(result)}</b>
        </p>
      );
    }
    const [left, right] = [seats[0] ?? 0, seats[1] ?? 0];
    const seen = { ...game, first: left, second: right, result: resultFor(game, left) };
    return (
      <Board
        key={gameKey(game)}
        game={seen}
        isTurned={game.first !== left}
        number={number}
        label={label}
        names={isPhone.value ? shortNames(full) : full}
        result={seen.result}
        remark=""
        isLocked={false}
        onResult={(result) => enter(seen, result)}
        onMore={() => setOpened(seen)}
      />
    );
  }

  return (
    <>
      <div class="boards">{boardsOf(view, match).map(line)}</div>
      {opened && (
        <ResultDialog
          event={wholeEvent(view)}
          meeting={opened}
          onPick={(result) => enter(opened, result)}
          onClose={() => setOpened(null)}
        />
      )}
    </>
  );
}
