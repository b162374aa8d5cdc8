import { currentRound, gamesByRound } from "../../document/rounds";
import type { EventDocument, Game, PlayerId } from "../../document/types";
import type { Standings } from "../../engine/operations/ranking";
import { playerNames, pointsText } from "../base/labels";
import { common } from "../base/messages";
import { Card } from "../base/parts";
import { scoreWriter } from "../base/scores";
import { text as swiss } from "../swiss/messages";
import { text } from "./messages";

/** Every result of a shared event, round by round. It needs the standings only for a withdrawal's forfeits. */
export function Games({ event, standings }: { event: EventDocument; standings: Standings | undefined }) {
  const { games, totals = [], regulations } = event;
  const byes = regulations.system === "round-robin" ? [] : (event.byes ?? []);
  const names = playerNames(event);
  const scoreOf = scoreWriter(standings);
  const due = currentRound(event, standings?.roundReached);

  const meeting = ({ first, second }: { first: PlayerId; second: PlayerId }, score: string) => (
    <tr>
      <td>{names.get(first)}</td>
      <td class="score">{score || "—"}</td>
      <td>{names.get(second)}</td>
    </tr>
  );
  const list = (own: Game[], round?: number) => (
    <table class="table shared-games">
      <tbody>
        {own.map((game) => meeting(game, scoreOf(game)))}
        {!round && totals.map((total) => meeting(total, total.points.map(pointsText).join(" : ")))}
        {byes
          .filter((bye) => (bye.round ?? undefined) === round)
          .map(({ player, outcome }) => (
            <tr key={player}>
              <td>{names.get(player)}</td>
              <td colSpan={2} class="muted">
                {swiss().absences[outcome]}
              </td>
            </tr>
          ))}
      </tbody>
    </table>
  );

  const unscheduled = games.filter(({ round }) => !round);
  if (!games.length && !totals.length) return null;
  return (
    <Card title={text().games}>
      {[...gamesByRound(event)].map(([round, own]) => (
        <details key={round} open={round === due}>
          <summary>{common().round(round)}</summary>
          {list(own, round)}
        </details>
      ))}
      {unscheduled.length + totals.length > 0 && list(unscheduled)}
    </Card>
  );
}
