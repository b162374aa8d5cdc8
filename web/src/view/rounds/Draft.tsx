import { useState } from "preact/hooks";
import { lastPairedRound, seatingOf, swapped } from "../../document/swiss";
import type { Game, PlayerId } from "../../document/types";
import type { PairedRound } from "../../engine/operations/swiss";
import { arrange, confirm, discard, pairing } from "../../sync/pairing";
import { Button } from "../base/Button";
import { common } from "../base/messages";
import { Messages, Notice } from "../base/Notice";
import { sittingOut } from "../swiss/Byes";
import { text } from "../swiss/messages";
import WhyDialog from "../swiss/Reasons";
import { text as words } from "./messages";
import { fittingNames, Side } from "./Side";
import "./rounds.css";
import "./draft.css";

/** A round that waits to be confirmed, and meanwhile can be changed by hand. */
export function Draft({ event, round, warnings }: PairedRound) {
  const [picked, setPicked] = useState<PlayerId | null>(null);
  const [asked, setAsked] = useState<PlayerId[] | null>(null);
  const names = fittingNames(event);
  const swap = (one: PlayerId, other: PlayerId) => arrange(swapped(seatingOf(event, round), one, other));
  // Somebody who was ticked off may still turn up, and get a board in the latest round.
  const isLatest = round === lastPairedRound(event);
  const unseated = sittingOut(event, round).filter(([, absence]) => isLatest || absence !== "withdrawn");
  const t = text();

  function pick(player: PlayerId) {
    setPicked(picked === null ? player : null);
    if (picked !== null && picked !== player) swap(picked, player);
  }

  const why = (players: PlayerId[]) => (
    <Button kind="quiet" class="square" label={t.why} onClick={() => setAsked(players)}>
      ?
    </Button>
  );
  const seat = (game: Game, side: "white" | "black") => {
    const player = side === "white" ? game.first : game.second;
    return (
      <Button
        aria-pressed={picked === player}
        disabled={game.result !== "*" || Boolean(game.points)}
        onClick={() => pick(player)}
      >
        <Side game={game} side={side} name={names.get(player)} />
      </Button>
    );
  };

  return (
    <>
      <Notice>{t.draftHint}</Notice>
      <div aria-busy={Boolean(pairing.value?.running)}>
        {event.games
          .filter((game) => game.round === round)
          .map((game, index) => (
            <fieldset key={index} class="draft-board" aria-label={words().board(index + 1)}>
              <small>{index + 1}</small>
              <div>
                {seat(game, "white")}
                {seat(game, "black")}
              </div>
              <Button
                kind="quiet"
                class="square"
                label={t.swapColours}
                onClick={() => swap(game.first, game.second)}
              >
                ⇅
              </Button>
              {why([game.first, game.second])}
            </fieldset>
          ))}
        {unseated.map(([player, outcome]) => (
          <fieldset key={player} class="draft-board" aria-label={t.absences[outcome]}>
            <small />
            <div>
              <Button aria-pressed={picked === player} onClick={() => pick(player)}>
                <span>
                  {names.get(player)} <small>· {t.absences[outcome]}</small>
                </span>
              </Button>
            </div>
            {outcome === "pairing-bye" && why([player])}
          </fieldset>
        ))}
      </div>
      <div class="draft-foot stack">
        <Messages messages={pairing.value?.problems} />
        <Messages messages={warnings} kind="warning" />
        {picked !== null && <p role="status">{t.pickOther(names.get(picked) ?? "")}</p>}
        <div class="row">
          <Button kind="primary" onClick={confirm}>
            {t.confirm}
          </Button>
          <Button onClick={discard}>{t.discard}</Button>
        </div>
      </div>
      {asked && <WhyDialog event={event} round={round} players={asked} onClose={() => setAsked(null)} />}
    </>
  );
}

/** It keeps the draft's place, or the next tap would land on a result or on the list of who plays. */
export function OutdatedDraft() {
  return (
    <Notice kind="warning" actions={<Button onClick={discard}>{common().close}</Button>}>
      {text().outdated}
    </Notice>
  );
}
