import { useState } from "preact/hooks";
import { USUAL_RESULTS } from "../../document/games";
import type { EventDocument } from "../../document/types";
import type { OpenGame, Pick, Picks } from "../../engine/operations/outlook";
import { useAnswer } from "../../sync/useAnswer";
import { Button } from "../base/Button";
import { Dialog } from "../base/Dialog";
import { playerNames, scoreText } from "../base/labels";
import { common } from "../base/messages";
import { Messages, Waiting } from "../base/Notice";
import { useGrowingList } from "../base/useGrowingList";
import { ExplainedStandings } from "../explanation";
import { text as shared } from "../standings/messages";
import { Steps } from "../standings/Reasons";
import { text } from "./messages";

export interface Trial {
  event: EventDocument;
  games: OpenGame[];
  picks: Picks;
}

export function WhatIf({ event, games, picks: given, onClose }: Trial & { onClose: () => void }) {
  const [{ trials, at }, setTrials] = useState({ trials: [given], at: 0 });
  const picks = trials[at] ?? given;
  const setPicks = (next: Picks) => setTrials({ trials: [...trials.slice(0, at + 1), next], at: at + 1 });
  const go = (to: number) => trials[to] && setTrials({ trials, at: to });
  const tried = useAnswer("outlook.tried", { event, picks });
  const copy = tried.value;
  const standings = useAnswer("ranking.standings", copy ? { event: copy } : null);
  const reasons = useAnswer("ranking.reasons", copy ? { event: copy, workingOf: [] } : null);
  const [firstGames, showMore] = useGrowingList(games, shared().showMore);
  const names = playerNames(event);
  const toggle = (game: number, pick: Pick) =>
    setPicks(games.map((_, each) => (each !== game ? picks[each] : picks[each] === pick ? undefined : pick)));
  const times = games.map(({ round, cycle }) => (round ? common().round(round) : common().cycle(cycle)));
  const areAllAtOnce = new Set(times).size === 1;
  const t = text();
  return (
    <Dialog
      wide
      title={t.whatIf}
      onClose={onClose}
      onStep={(direction) => go(direction === "undo" ? at - 1 : at + 1)}
      actions={
        <>
          <Button onClick={() => picks.length && setPicks([])}>{t.clear}</Button>
          <Button kind="primary" onClick={onClose}>
            {common().close}
          </Button>
        </>
      }
    >
      <p class="muted">{t.untouched}</p>
      <div class="outlook-parts">
        <div class="what-if-games">
          {firstGames.map((game, index) => (
            <fieldset key={index}>
              <legend>
                {names.get(game.first)} – {names.get(game.second)}{" "}
                {!areAllAtOnce && <small>{times[index]}</small>}
              </legend>
              {USUAL_RESULTS.map((result, pick) => (
                <Button
                  key={result}
                  aria-pressed={picks[index] === pick}
                  onClick={() => toggle(index, pick as Pick)}
                >
                  {scoreText(result)}
                </Button>
              ))}
            </fieldset>
          ))}
          {showMore}
        </div>
        <div class="stack">
          <Messages messages={tried.problems ?? standings.problems} />
          {standings.value && copy ? (
            <ExplainedStandings standings={standings.value} event={copy} />
          ) : (
            (tried.pending || standings.pending) && <Waiting />
          )}
          {reasons.value?.ties.map(({ players, steps }) => (
            <Steps key={players[0]} steps={steps} />
          ))}
        </div>
      </div>
    </Dialog>
  );
}
