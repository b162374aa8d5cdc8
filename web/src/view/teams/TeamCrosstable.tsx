import { useMemo } from "preact/hooks";
import { meetingKey } from "../../document/games";
import type { TeamView } from "../../document/teams/view";
import type { Game, PlayerId } from "../../document/types";
import type { Standings } from "../../engine/operations/ranking";
import { decimals, language } from "../../sync/language";
import { pointsText } from "../base/labels";
import { Crosstable } from "../table/Crosstable";
import { cellsAt, type Mark } from "../table/cells";
import { BoardsStepper } from "./BoardsStepper";
import MatchDialog from "./MatchDialog";

function withPoints([result, fate]: Mark, match: Game | undefined, team: PlayerId): Mark {
  if (!match?.points || fate === "imposed") return [result, fate];
  const [own = 0, other = 0] = match.first === team ? match.points : [...match.points].reverse();
  const look = result === "*" ? result : own > other ? "1-0" : own < other ? "0-1" : "1/2-1/2";
  return [look, fate, pointsText(own)];
}

/** A cell holds the game points of its row's team. */
const matchCellsAt: typeof cellsAt = (view, rows, columns, standings) => {
  const matches = new Map(view.games.map((match) => [meetingKey(match), match]));
  const cells = cellsAt(view, rows, columns, standings) as Mark[][][];
  return rows.map(({ id: first }, row) =>
    columns.map(({ id: second }, column) =>
      (cells[row]?.[column] ?? []).map((mark, index) =>
        withPoints(mark, matches.get(meetingKey({ first, second, cycle: index + 1 })), first),
      ),
    ),
  );
};

export default function TeamCrosstable({
  event,
  standings,
}: {
  event: TeamView;
  standings: Standings | undefined;
}) {
  // The cells are made again when numbers are to be written otherwise.
  const matches = useMemo(
    () => ({ cellsAt: matchCellsAt, Dialog: MatchDialog }),
    [decimals.value, language.value],
  );
  return (
    <>
      <div class="size-controls team-size no-print">
        <BoardsStepper view={event} />
      </div>
      <Crosstable event={event} standings={standings} matches={matches} />
    </>
  );
}
