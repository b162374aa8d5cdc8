import { useState } from "preact/hooks";
import { resultFor } from "../../document/games";
import { gamesByRound } from "../../document/rounds";
import { byesIn } from "../../document/swiss";
import type { EventDocument, Game, PlayerId } from "../../document/types";
import { cellSign, playerNames, pointsText } from "../base/labels";
import { common } from "../base/messages";
import { text as swiss } from "../swiss/messages";
import { PairingReasons } from "../swiss/Reasons";
import { text } from "./messages";

interface PlayerRoundsProps {
  event: EventDocument;
  player: PlayerId;
  afterRound: number | undefined;
}

/** A Swiss player's opponents, colours and results. Each round opens into the reasons for its pairing. */
export function PlayerRounds({ event, player, afterRound = Number.POSITIVE_INFINITY }: PlayerRoundsProps) {
  const [opened, setOpened] = useState<number[]>([]);
  const rounds = [...gamesByRound(event)].filter(([round]) => round <= afterRound);
  const names = playerNames(event);
  const t = text();
  if (!rounds.length) return null;

  function summary(round: number, game: Game | undefined) {
    if (!game) return <span>{swiss().absences[byesIn(event, round).get(player) ?? "zero-bye"]}</span>;
    const colour = game.first === player ? "white" : "black";
    const result = resultFor(game, player);
    return (
      <>
        <span>
          {names.get(game.first === player ? game.second : game.first)}
          {game.first_is_white && <small> · {t.withColour[colour]}</small>}
        </span>
        {game.points ? (
          <b>{pointsText(game.points[Number(game.first !== player)] ?? 0)}</b>
        ) : (
          <b title={common().results[result]}>{cellSign(result)}</b>
        )}
      </>
    );
  }

  return (
    <section>
      <h3>{t.rounds}</h3>
      {rounds.map(([round, games]) => (
        <details key={round} class="figure-terms" onToggle={() => setOpened([...opened, round])}>
          <summary>
            <small>{round}. </small>
            {summary(
              round,
              games.find(({ first, second }) => first === player || second === player),
            )}
          </summary>
          <div>
            {opened.includes(round) && <PairingReasons event={event} round={round} players={[player]} />}
          </div>
        </details>
      ))}
    </section>
  );
}
