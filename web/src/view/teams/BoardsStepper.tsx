import { setTeamRules } from "../../document/edits/teams";
import { boardCount } from "../../document/teams/lineUps";
import { worthOf } from "../../document/teams/points";
import type { TeamView } from "../../document/teams/view";
import { edit } from "../../sync/store";
import { Stepper } from "../base/Stepper";
import { toast } from "../base/toast";
import { text } from "./messages";

const MOST_BOARDS = 100;

function boardsUsed({ games: matches, regulations }: TeamView): number {
  const { win } = worthOf(regulations.scoring);
  const used = matches.flatMap(({ score, games = [], walkovers = [] }) => [
    score ? Math.ceil((Number(score[0]) + Number(score[1])) / win) : games.length + walkovers.length,
    ...[...games, ...walkovers].map(({ board }) => board ?? 0),
  ]);
  return used.reduce((most, boards) => Math.max(most, boards), 1);
}

export function BoardsStepper({ view }: { view: TeamView }) {
  const t = text();
  const set = (boards: number) =>
    boards < boardsUsed(view) ? toast(t.tooFew(boardsUsed(view))) : edit(setTeamRules({ boards }));
  return <Stepper label={t.boards} value={boardCount(view)} min={1} max={MOST_BOARDS} onChange={set} />;
}
