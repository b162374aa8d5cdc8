import { useLayoutEffect, useState } from "preact/hooks";
import { competitors, isOfTeams } from "../../document/competitors";
import type { EventDocument } from "../../document/types";
import { ENGINE_ERROR } from "../../sync/answers";
import { openCopy } from "../../sync/library";
import { useAnswer } from "../../sync/useAnswer";
import { Button } from "../base/Button";
import { guest } from "../base/catalogue";
import { eventName } from "../base/labels";
import { Card, Lines, Pending, remarks } from "../base/parts";
import { navigate } from "../base/route";
import { teams } from "../base/teamViews";
import { toast } from "../base/toast";
import { ExplainedStandings } from "../explanation";
import { Steps } from "../standings/Reasons";
import { StatusBadge } from "../standings/StandingsTable";
import { Games } from "./Games";
import { glance } from "./glance";
import { text } from "./messages";
import "./share.css";

/** A share link, read-only. Nothing is stored until the reader asks for a copy. */
export default function Received({ rest }: { rest: string }) {
  return <Shared key={rest} data={rest} />;
}

function Shared({ data }: { data: string }) {
  const { value, problems } = useAnswer("export.receive", { data });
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
          <teams.Loaded>
            <Contents whole={event} />
          </teams.Loaded>
        ) : (
          <Contents whole={event} />
        ))}
    </>
  );
}

function Contents({ whole }: { whole: EventDocument }) {
  const event = competitors(whole);
  const { value, problems } = useAnswer("ranking.standings", { event });
  const reasons = useAnswer("ranking.reasons", { event, workingOf: [] });
  useLayoutEffect(() => {
    guest.value = whole;
    return () => (guest.value = undefined);
  }, [whole]);
  return (
    <div class="halves">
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
      <Games event={event} standings={value} />
    </div>
  );
}
