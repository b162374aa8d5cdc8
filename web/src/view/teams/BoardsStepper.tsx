import { setBoards } from "../../document/edits/teams";
import { boardCount, matchTotal } from "../../document/teams/points";
import type { TeamView } from "../../document/teams/view";
import { edit } from "../../sync/store";
import { Stepper } from "../base/Stepper";
import { toast } from "../base/toast";
import { text } from "./messages";

const MOST_BOARDS = 100;

/** By results that were entered. A game that is still open, or a board without an opponent, can go. */
function boardsUsed(view: TeamView): number {
  const ofOneBoard = matchTotal(view) / boardCount(view);
  const used = view.games.flatMap(({ score, games = [] }) =>
    score
      ? Math.ceil((Number(score[0]) + Number(score[1])) / ofOneBoard)
      : games.map(({ board, result }, index) => (result === "*" ? 0 : (board ?? index + 1))),
  );
  return used.reduce((most, boards) => Math.max(most, boards), 1);
}

export function BoardsStepper({ view }: { view: TeamView }) {
  const t = text();
  const set = (boards: number) =>
    boards < boardsUsed(view) ? toast(t.tooFew(boardsUsed(view))) : edit(setBoards(boards));
  return <Stepper label={t.boards} value={boardCount(view)} min={1} max={MOST_BOARDS} onChange={set} />;
}
