import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import { competitors } from "../../document/competitors";
import {
  awaited,
  currentRound,
  gamesByRound,
  isWhollyScheduled,
  postponedGames,
} from "../../document/rounds";
import { roundsToPair } from "../../document/swiss";
import type { EventDocument, Game } from "../../document/types";
import { discard, loadPairing, outdatedRound, pairing } from "../../sync/pairing";
import { makeSchedule } from "../../sync/reschedule";
import { isSwiss, roundReached, standings } from "../../sync/standings";
import { useCompetitors } from "../../sync/store";
import { Button } from "../base/Button";
import { common } from "../base/messages";
import { Notice } from "../base/Notice";
import { navigate } from "../base/route";
import { ScheduleOutcome } from "../schedule/Outcome";
import { Byes } from "../swiss/Byes";
import { Boards, FreePlayers } from "./Boards";
import { Draft, OutdatedDraft } from "./Draft";
import { LeftOpen } from "./LeftOpen";
import { text } from "./messages";
import { NextRound } from "./NextRound";
import { Progress } from "./Progress";
import { RoundActions } from "./RoundActions";
import { RoundPicker } from "./RoundPicker";

export default function Rounds({ rest }: { rest: string }) {
  const event = useCompetitors();
  const rounds = gamesByRound(event);
  if (isSwiss.value) return <Round event={event} rounds={rounds} asked={Number(rest)} />;
  const isWhole = isWhollyScheduled(event);
  return (
    <>
      {!isWhole && <Unscheduled event={event} isPartly={rounds.size > 0} />}
      {!isWhole && <ScheduleOutcome />}
      {rounds.size > 0 && <Round event={event} rounds={rounds} asked={Number(rest)} />}
    </>
  );
}

function Unscheduled({ event, isPartly }: { event: EventDocument; isPartly: boolean }) {
  const t = text();
  const actions = (
    <>
      {!isPartly && (
        <a class="button primary" href="#/players">
          {t.toDraw}
        </a>
      )}
      <Button onClick={() => makeSchedule(event.draw ? undefined : {})}>
        {isPartly ? t.completeSchedule : t.scheduleAsListed}
      </Button>
    </>
  );
  return <Notice actions={actions}>{isPartly ? t.partlyScheduled : t.unscheduled}</Notice>;
}

function Round({
  event,
  rounds,
  asked,
}: {
  event: EventDocument;
  rounds: Map<number, Game[]>;
  asked: number;
}) {
  // Fixed on arrival, so that the last result of a round does not turn the page under the user's finger.
  const [arrivedAt] = useState(() => pairing.value?.round ?? currentRound(event, roundReached.value));
  useLayoutEffect(() => void (outdatedRound.value && discard()), [asked]);
  const toPair = isSwiss.value ? roundsToPair(event) : [];
  // The network may be gone by the end of the round. The standings come first.
  const willPair = toPair.length > 0 && !standings.value.pending;
  useEffect(() => void (willPair && loadPairing()), [willPair]);
  const numbers = [...rounds.keys(), ...toPair];
  const round = [asked, arrivedAt].find((wish) => wish && numbers.includes(wish)) ?? numbers[0] ?? 1;
  const draft = pairing.value?.round === round ? pairing.value.draft : undefined;
  const games = rounds.get(round) ?? [];
  const isAwaited = awaited(event);
  const open = games.filter(isAwaited);
  const postponed = postponedGames(event, roundReached.value).filter((game) => game.round !== round);
  const [previous, next] = [-1, 1].map((step) => numbers[numbers.indexOf(round) + step]);
  const t = text();
  const go = (number?: number) => number && navigate(`rounds/${number}`, { replace: true });

  function goOn() {
    go(next);
    document.getElementById("round")?.focus();
  }

  return (
    <div class="halves">
      <div class="stack">
        <section class="card stack">
          <RoundPicker round={round}>
            <Button
              icon="left"
              label={t.previousRound}
              aria-disabled={!previous}
              onClick={() => go(previous)}
            />
            <select
              id="round"
              class="input"
              aria-label={t.round}
              value={round}
              onChange={({ currentTarget }) => go(Number(currentTarget.value))}
            >
              {numbers.map((number) => (
                <option key={number} value={number}>
                  {isSwiss.value && !event.regulations.rounds
                    ? common().round(number)
                    : t.roundOf(number, numbers.at(-1) ?? 0)}
                  {rounds.get(number)?.some(isAwaited) === false && " ✓"}
                </option>
              ))}
            </select>
            <Button icon="right" label={t.nextRound} aria-disabled={!next} onClick={() => go(next)} />
          </RoundPicker>
          {draft ? (
            <Draft {...draft} event={competitors(draft.event)} />
          ) : outdatedRound.value === round ? (
            <OutdatedDraft />
          ) : games.length ? (
            <>
              <Boards key={round} event={event} games={games} />
              {isSwiss.value ? (
                <Byes event={event} round={round} />
              ) : (
                <FreePlayers event={event} games={games} />
              )}
              {open.every((game) => game.postponed) &&
                (next ? (
                  <Button kind="primary" onClick={goOn}>
                    {t.toRound(next)}
                  </Button>
                ) : (
                  <a class="button primary" href="#/report">
                    {t.toReport}
                  </a>
                ))}
              <RoundActions event={event} round={round} />
            </>
          ) : (
            <NextRound event={event} round={round} />
          )}
        </section>
        <LeftOpen key={round} event={event} games={postponed} title={t.postponedGames} />
      </div>
      {rounds.size > 0 && <Progress event={event} round={round} />}
    </div>
  );
}
