import { setBoards } from "../../document/edits/teams";
import { hasResults } from "../../document/event";
import { boardsUsed } from "../../document/teams/lineUps";
import { boardCount } from "../../document/teams/points";
import type { TeamView } from "../../document/teams/view";
import { edit } from "../../sync/store";
import { Stepper } from "../base/Stepper";
import { toast, toastWithUndo } from "../base/toast";
import { text } from "./messages";

const MOST_BOARDS = 100;

export function BoardsStepper({ view }: { view: TeamView }) {
  const t = text();

  function set(boards: number) {
    if (boards < boardsUsed(view)) toast(t.tooFew(boardsUsed(view)));
    else if (edit(setBoards(boards)) && hasResults(view)) toastWithUndo(t.boardsChanged(boards));
  }

  return <Stepper label={t.boards} value={boardCount(view)} min={1} max={MOST_BOARDS} onChange={set} />;
}
