import { competitors, isOfTeams } from "../../document/competitors";
import { hasResults } from "../../document/event";
import type { EventDocument } from "../../document/types";
import { standings } from "../../sync/standings";
import { BackupOffer } from "../backup";
import { lazy } from "../base/lazy";
import { teams } from "../base/teamViews";
import { Crosstable } from "./Crosstable";
import { FrameLate } from "./FrameLate";
import { StandingsPanel } from "./StandingsPanel";
import { Actions, SizeControls } from "./Toolbar";
import "./table.css";

const Audit = lazy(() => import("../audit"));
const Decisions = lazy(() => import("../explanation/Decisions"));
const Outlook = lazy(() => import("../outlook"));
const WorkingPanel = lazy(() => import("./WorkingPanel"));
const SwissTable = lazy(() => import("./SwissTable"));

export function TablePage({ event, isSwiss }: { event: EventDocument; isSwiss: boolean }) {
  const { value, event: asked } = standings.value;
  const ranked = asked && competitors(asked);
  const ofTeams = isOfTeams(event);
  const isRanked = value && ranked && hasResults(ranked);
  const hasOutlook = isRanked && !isSwiss && !ofTeams && value.openGames > 0;
  const audit = Boolean(event.stated?.rows?.length) && <Audit event={event} />;
  return (
    <div class="table-page">
      {isSwiss ? (
        <>
          <Actions event={event} isSwiss />
          {audit}
          <SwissTable event={event} standings={value} />
        </>
      ) : (
        <>
          <div class="stack entry">
            <section class="card table-card">
              <SizeControls />
              {ofTeams ? (
                <teams.Crosstable event={event} standings={value} />
              ) : (
                <Crosstable event={event} standings={value} />
              )}
            </section>
            <Actions event={event} isSwiss={false} />
            {audit}
          </div>
          <StandingsPanel event={event} />
        </>
      )}
      {value && ranked && Boolean(ranked.decisions?.length) && <Decisions event={ranked} standings={value} />}
      <FrameLate>
        {isRanked && <WorkingPanel event={ranked} standings={value} />}
        {isRanked && ofTeams && <teams.BoardPrizes event={ranked} standings={value} />}
        <BackupOffer />
        {hasOutlook && <Outlook event={ranked} standings={value} />}
      </FrameLate>
    </div>
  );
}
