import { useState } from "preact/hooks";
import type { EventDocument } from "../../document/types";
import { lazy } from "../base/lazy";
import { type Asking, StandingsTable, type StandingsTableProps } from "../standings/StandingsTable";

export const Explanation = lazy(() => import("./Explanation"));

interface ExplainedStandingsProps extends Omit<StandingsTableProps, "onAsk"> {
  /** The event that gave the standings. */
  event: EventDocument;
  afterRound?: number | undefined;
}

/** Standings in which a tap on a row or a figure explains it. */
export function ExplainedStandings({ event, afterRound, ...table }: ExplainedStandingsProps) {
  const [asking, setAsking] = useState<Asking | null>(null);
  return (
    <>
      <StandingsTable {...table} onAsk={setAsking} />
      {asking && (
        <Explanation event={event} afterRound={afterRound} {...asking} onClose={() => setAsking(null)} />
      )}
    </>
  );
}
