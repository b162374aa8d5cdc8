import { useLayoutEffect, useState } from "preact/hooks";
import { competitors, isOfTeams } from "../../document/competitors";
import { gameKey } from "../../document/games";
import { currentRound, gamesByRound } from "../../document/rounds";
import type { EventDocument, Game } from "../../document/types";
import { ENGINE_ERROR } from "../../sync/answers";
import { openCopy } from "../../sync/library";
import { useAnswer } from "../../sync/useAnswer";
import { Button } from "../base/Button";
import { guest } from "../base/catalogue";
import { eventName, outcomeText, playerNames } from "../base/labels";
import { lazy } from "../base/lazy";
import { common } from "../base/messages";
import { Card, Lines, Pending, remarks } from "../base/parts";
import { navigate } from "../base/route";
import { toast } from "../base/toast";
import { ExplainedStandings } from "../explanation";
import { Steps } from "../standings/Reasons";
import { StatusBadge } from "../standings/StandingsTable";
import { glance } from "./glance";
import { text } from "./messages";
import "./share.css";

const WithTeams = lazy(() => import("../teams/WithTeams"));

/** A share link, read-only. Nothing is stored until the reader asks for a copy. */
export default function Received({ rest }: { rest: string }) {
  return <Shared key={rest} data={rest} />;
}

function Shared({ data }: { data: string }) {
  const { value, problems } = useAnswer("organise.receive", { data });
  const [early, setEarly] = useState<EventDocument>();
  useLayoutEffect(() => void glance(data).then(setEarly), []);
  const isRefused = problems?.some(({ code }) => code !== ENGINE_ERROR);
  const event = isRefused ? undefined : (value ?? early);
  const t = text();

  function makeCopy(copy: EventDocument) {
    navigate("", { replace: true });
    openCopy(copy);
    toast(t.openedCopy);
  }

  return (
    <>
      <section class="card stack">
        <h1>{event?.info.name ? eventName(event) : t.sharedEvent}</h1>
        {event ? <p class="muted">{t.frozen}</p> : <Pending problems={problems} />}
        <div class="row no-print">
          {event && (
            <Button kind="primary" onClick={() => makeCopy(event)}>
              {t.makeCopy}
            </Button>
          )}
          <a href="#/">{t.toOwnTable}</a>
        </div>
      </section>
      {event &&
        (isOfTeams(event) ? (
          <WithTeams>
            <Contents whole={event} />
          </WithTeams>
        ) : (
          <Contents whole={event} />
        ))}
    </>
  );
}

function Contents({ whole }: { whole: EventDocument }) {
  const event = competitors(whole);
  useLayoutEffect(() => {
    guest.value = whole;
    return () => (guest.value = undefined);
  }, [whole]);
  return (
    <div class="halves">
      <Places event={event} />
      <Games event={event} />
    </div>
  );
}

function Places({ event }: { event: EventDocument }) {
  const { value, problems } = useAnswer("ranking.standings", { event });
  const reasons = useAnswer("ranking.reasons", { event, workingOf: [] });
  return (
    <Card title={text().standings}>
      <Pending value={value} problems={problems} />
      {value && (
        <>
          <p>
            <StatusBadge standings={value} />
          </p>
          <ExplainedStandings standings={value} event={event} />
          {reasons.value?.ties.map(({ players, steps }) => (
            <Steps key={players.join()} steps={steps} />
          ))}
          <Lines lines={remarks(value)} kind="muted" />
        </>
      )}
    </Card>
  );
}

function Games({ event }: { event: EventDocument }) {
  const names = playerNames(event);
  const reached = useAnswer("ranking.standings", { event }).value?.roundReached;
  const [rounds, due] = [gamesByRound(event), currentRound(event, reached)];
  const list = (games: Game[]) => (
    <table class="table shared-games">
      <tbody>
        {games.map((game) => (
          <tr key={gameKey(game)}>
            <td>{names.get(game.first)}</td>
            <td>{outcomeText(game) || "—"}</td>
            <td>{names.get(game.second)}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
  const unscheduled = event.games.filter(({ round }) => !round);
  if (!event.games.length) return null;
  return (
    <Card title={text().games}>
      {[...rounds].map(([round, games]) => (
        <details key={round} open={round === due}>
          <summary>{common().round(round)}</summary>
          {list(games)}
        </details>
      ))}
      {unscheduled.length > 0 && list(unscheduled)}
    </Card>
  );
}
