import { useState } from "preact/hooks";
import { isOfTeams } from "../../document/competitors";
import type { EventDocument } from "../../document/types";
import { isSwiss, standings } from "../../sync/standings";
import { useAnswer } from "../../sync/useAnswer";
import { lazy } from "../base/lazy";
import { Card, Lines, Pending, remarks } from "../base/parts";
import { ExplainedStandings } from "../explanation";
import { text as places } from "../standings/messages";
import { Chart } from "./Chart";
import { text } from "./messages";

const Outlook = lazy(() => import("../outlook"));

/** The standings after the round on view, and the chart of places. */
export function Progress({ event, round }: { event: EventDocument; round: number }) {
  const [showsChart, setShowsChart] = useState(false);
  const present = standings.value;
  const lastRound = present.value?.lastRound ?? 0;
  const afterRound = round < lastRound ? round : undefined;
  const earlier = useAnswer("ranking.standings", afterRound ? { event, afterRound } : null);
  const chart = useAnswer("papers.progress", showsChart ? { event } : null);
  const answer = afterRound ? earlier : present;
  const t = text();
  const title = present.value?.provisional === false ? places().finalStandings : t.standings;
  return (
    <div class="stack">
      <Card title={afterRound ? t.afterRound(afterRound) : title}>
        <Pending {...answer} />
        {answer.value && (
          <>
            <ExplainedStandings standings={answer.value} event={event} afterRound={afterRound} />
            <Lines lines={remarks(answer.value)} kind="muted" />
          </>
        )}
      </Card>
      {lastRound > 0 &&
        !afterRound &&
        !isSwiss.value &&
        !isOfTeams(event) &&
        present.event &&
        present.value &&
        present.value.openGames > 0 && <Outlook event={present.event} standings={present.value} />}
      {lastRound > 1 && (
        <details
          class="card"
          open={showsChart}
          onToggle={({ currentTarget }) => setShowsChart(currentTarget.open)}
        >
          <summary>{t.chart}</summary>
          {showsChart && <Pending {...chart} />}
          {chart.value && <Chart progress={chart.value} />}
        </details>
      )}
    </div>
  );
}
