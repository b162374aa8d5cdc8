import { useMemo, useState } from "preact/hooks";
import { isOfTeams } from "../../document/competitors";
import { setResult } from "../../document/edits";
import { type Meeting, resultFor } from "../../document/games";
import type { Bye, EventDocument, Game, PlayerId } from "../../document/types";
import type { Standings } from "../../engine/operations/ranking";
import { edit } from "../../sync/store";
import { cellSign, isTwoPoints, playerNames, pointsText } from "../base/labels";
import { common } from "../base/messages";
import ResultDialog from "../base/ResultDialog";
import { teams } from "../base/teamViews";
import type { ExtraColumns } from "../standings/StandingsTable";
import { noteCorrection } from "../swiss/correction";
import { text } from "./rareMessages";
import { StandingsPanel } from "./StandingsPanel";
import "./swiss.css";

const ROUNDS_SHOWN = 60;

/** Each player's games and byes by round. Those without a round follow in the order of the file. */
function byRound({ players, games, byes = [] }: EventDocument): Map<PlayerId, (Game | Bye | undefined)[]> {
  const lines = new Map(players.map(({ id }) => [id, [] as (Game | Bye | undefined)[]]));
  const entries = [...games, ...byes];
  for (const entry of [...entries.filter(({ round }) => round), ...entries.filter(({ round }) => !round)]) {
    for (const id of "player" in entry ? [entry.player] : [entry.first, entry.second]) {
      const line = lines.get(id) ?? [];
      line[(entry.round || line.length + 1) - 1] = entry;
    }
  }
  return lines;
}

function roundColumns(
  event: EventDocument,
  standings: Standings | undefined,
  onPick: (game: Meeting) => void,
): ExtraColumns {
  const lines = byRound(event);
  const names = playerNames(event);
  const numbers = new Map(standings?.rows.map(({ id }, index) => [id, index + 1]));
  const count = Math.min(ROUNDS_SHOWN, Math.max(0, ...[...lines.values()].map(({ length }) => length)));
  const rounds = Array.from({ length: count }, (_, index) => index + 1);
  const hasRounds = event.games.some(({ round }) => round);
  const t = text();

  function cell(player: PlayerId, entry: Game | Bye | undefined) {
    if (!entry) return null;
    if ("player" in entry) return t.byes[entry.outcome];
    const isFirst = entry.first === player;
    const second = isFirst ? entry.second : entry.first;
    const result = resultFor(entry, player);
    const colour = isFirst ? "white" : "black";
    return (
      <button
        type="button"
        title={entry.points ? names.get(second) : `${names.get(second)}: ${common().results[result]}`}
        onClick={(click) => {
          click.stopPropagation();
          onPick({ first: player, second, cycle: entry.cycle, id: entry.id, round: entry.round });
        }}
      >
        {numbers.get(second)}
        {entry.first_is_white ? <i class={colour} role="img" aria-label={t.colours[colour]} /> : " : "}
        <b>
          {entry.points
            ? pointsText(entry.points[isFirst ? 0 : 1] ?? 0)
            : cellSign(result, isTwoPoints(event))}
        </b>
      </button>
    );
  }

  return {
    legend: t.swissLegend,
    head: [
      <th key="row" scope="col" class="round">
        {t.row}
      </th>,
      rounds.map((round) => (
        <th key={round} scope="col" class="round">
          {hasRounds ? common().round(round) : round}
        </th>
      )),
    ],
    cells: (player) => [
      <td key="row" class="round">
        {numbers.get(player)}
      </td>,
      rounds.map((round) => (
        <td key={round} class="round">
          {cell(player, lines.get(player)?.[round - 1])}
        </td>
      )),
    ],
  };
}

/** A Swiss has no crosstable: its standings show each player's rounds. */
export default function SwissTable({
  event,
  standings,
}: {
  event: EventDocument;
  standings: Standings | undefined;
}) {
  const [picking, setPicking] = useState<Meeting | null>(null);
  const extra = useMemo(() => roundColumns(event, standings, setPicking), [standings]);
  return (
    <>
      <StandingsPanel event={event} extra={extra} />
      {picking && isOfTeams(event) && (
        <teams.MatchDialog meeting={picking} onClose={() => setPicking(null)} />
      )}
      {picking && !isOfTeams(event) && (
        <ResultDialog
          event={event}
          meeting={picking}
          onPick={(result) => edit(setResult(picking, result)) && noteCorrection(picking.round)}
          onClose={() => setPicking(null)}
        />
      )}
    </>
  );
}
