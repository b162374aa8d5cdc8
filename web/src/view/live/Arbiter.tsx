import { useState } from "preact/hooks";
import { cyclesOf } from "../../document/event";
import { findGame, resultFor } from "../../document/games";
import { awaited, currentRound, gamesByRound } from "../../document/rounds";
import type { EventDocument, Game } from "../../document/types";
import { roundReached } from "../../sync/standings";
import { current, useCompetitors } from "../../sync/store";
import { Button } from "../base/Button";
import { Field } from "../base/Field";
import { eventName, playerNames } from "../base/labels";
import { common } from "../base/messages";
import { Notice } from "../base/Notice";
import { stepOrExplain } from "../base/toast";
import { useUndoKeys } from "../base/undoKeys";
import { Boards } from "../rounds/Boards";
import { LeftOpen } from "../rounds/LeftOpen";
import { RoundPicker } from "../rounds/RoundPicker";
import { followersLink } from "./links";
import { text } from "./messages";
import "./live.css";

/** All that an arbiter's key allows: the boards and their results. Nothing here waits for the engine. */
export default function Arbiter() {
  const { live, canUndo } = current.value;
  const event = useCompetitors();
  const rounds = gamesByRound(event);
  const t = text();
  useUndoKeys();
  return (
    <div class="stack arbiter">
      <div class="row spread">
        <h1>{eventName(event)}</h1>
        <div class="row">
          <Button
            kind="quiet"
            icon="undo"
            label={common().undo}
            aria-disabled={!canUndo}
            onClick={() => stepOrExplain("undo")}
          />
          {live && (
            <a class="button" href={followersLink(live)} target="_blank" rel="noopener">
              {t.standings}
            </a>
          )}
        </div>
      </div>
      {rounds.size > 0 ? (
        <Round event={event} rounds={rounds} />
      ) : event.regulations.system === "swiss" && !event.games.length ? (
        <Notice>{t.notPaired(1)}</Notice>
      ) : (
        <ByPlayer event={event} />
      )}
    </div>
  );
}

function Round({ event, rounds }: { event: EventDocument; rounds: Map<number, Game[]> }) {
  const due = currentRound(event, roundReached.value) ?? 1;
  // The page never turns by itself, or a result could land on a board of the next round.
  const [round, choose] = useState(due);
  const games = rounds.get(round);
  const isAwaited = awaited(event);
  const earlier = event.games.filter((game) => (game.round ?? round) < round && isAwaited(game));
  const t = text();
  return (
    <>
      <section class="card stack">
        <RoundPicker round={round}>
          <select
            class="input"
            aria-label={t.round}
            value={round}
            onChange={({ currentTarget }) => choose(Number(currentTarget.value))}
          >
            {[...new Set([...rounds.keys(), round])].map((number) => (
              <option key={number} value={number}>
                {common().round(number)}
                {rounds.get(number)?.some(isAwaited) === false && " ✓"}
              </option>
            ))}
          </select>
          {due > round && (
            <Button kind="primary" onClick={() => choose(due)}>
              {t.toRound(due)}
            </Button>
          )}
        </RoundPicker>
        {games ? <Boards key={round} event={event} games={games} /> : <Notice>{t.notPaired(round)}</Notice>}
      </section>
      <LeftOpen key={round} event={event} games={earlier} title={t.earlierOpen} />
    </>
  );
}

/** A crosstable that has no schedule has no boards, so its games are found by player. */
function ByPlayer({ event }: { event: EventDocument }) {
  const names = playerNames(event);
  const [chosen, choose] = useState<number>();
  const first = chosen !== undefined && names.has(chosen) ? chosen : event.players[0]?.id;
  if (first === undefined) return null;
  const cycles = Array.from({ length: cyclesOf(event) }, (_, index) => index + 1);
  const games = cycles.flatMap((cycle) =>
    event.players.flatMap(({ id: second }): Game | [] => {
      const listed = findGame(event, { first, second, cycle });
      if (second === first || (!listed && event.regulations.system === "swiss")) return [];
      // A game with no colours keeps the chosen player on the left, however it was first listed.
      if (listed && (listed.first_is_white || event.regulations.teams)) return listed;
      return { ...listed, first, second, cycle, result: listed ? resultFor(listed, first) : "*" };
    }),
  );
  return (
    <section class="card stack">
      <Field label={text().gamesOf}>
        <select value={first} onChange={({ currentTarget }) => choose(Number(currentTarget.value))}>
          {[...names].map(([id, name]) => (
            <option key={id} value={id}>
              {name}
            </option>
          ))}
        </select>
      </Field>
      <Boards key={first} event={event} games={games} />
    </section>
  );
}
