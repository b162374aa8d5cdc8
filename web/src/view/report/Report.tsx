import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { currentRound } from "../../document/rounds";
import type { EventDocument } from "../../document/types";
import type { SheetKind } from "../../engine/operations/papers";
import type { Choices } from "../../engine/operations/report";
import { ask } from "../../sync/answers";
import { liveEvents } from "../../sync/library";
import { useReportedEvent } from "../../sync/reportChoices";
import { isSwiss, roundReached, standings } from "../../sync/standings";
import { useEvent } from "../../sync/store";
import { useAnswer } from "../../sync/useAnswer";
import { Button } from "../base/Button";
import { fileName } from "../base/download";
import { lazy } from "../base/lazy";
import { Menu } from "../base/Menu";
import { Messages, Notice } from "../base/Notice";
import { Pending } from "../base/parts";
import { navigate, ownAddress } from "../base/route";
import Save from "../export";
import { Details } from "../players/Details";
import { text as printing } from "../print/messages";
import { Paper } from "../print/Paper";
import { WorkbookButton } from "../print/WorkbookButton";
import { DisplayLink } from "../rounds/DisplayLink";
import { Share } from "../share/Share";
import { Contents } from "./Contents";
import { text } from "./messages";
import { Prizes } from "./Prizes";
import "../print/beside.css";
import "./report.css";

const NextEvent = lazy(() => import("../next/NextEvent"));

/** The whole of a big event would be laid out again at every keystroke. */
const MOST_ROWS_SHOWN = 60;

export default function Report() {
  const stored = useEvent();
  const event = useReportedEvent();
  const paper = useAnswer("report.paper", { event, most: MOST_ROWS_SHOWN });
  const choices = useAnswer("report.choices", { event }).value;
  const [isMakingNext, setMakingNext] = useState(false);
  const [hasOthers] = useState(() => liveEvents().length > 1);
  const t = text();
  return (
    <>
      <div class="beside">
        <div class="stack no-print report-form">
          <div class="row actions">
            <a class="button primary" href={ownAddress("print/report")}>
              {printing().printOrPdf}
            </a>
            <WorkbookButton name={fileName(event, "xlsx")} make={() => ask("report.workbook", { event })} />
            <OtherSheets event={stored} />
          </div>
          <Section title={t.contents}>
            {choices && <Contents report={event.report} choices={choices} />}
          </Section>
          <Section title={t.prizes}>{choices && <Prizes event={event} choices={choices} />}</Section>
          <Details event={event} />
          <Messages messages={paper.problems} />
        </div>
        <div class="stack window">
          {choices && <Cautions choices={choices} />}
          {!paper.problems && <Pending value={paper.value} />}
          {paper.value?.isWhole === false && <p class="muted">{t.shortened}</p>}
          {paper.value && <Paper sheet={paper.value} kind="report" />}
        </div>
        <div class="stack no-print">
          <div class="row actions">
            <Button onClick={() => setMakingNext(true)}>{t.nextEvent}</Button>
            {hasOthers && (
              <a class="button" href="#/season">
                {t.season}
              </a>
            )}
          </div>
          <Share event={stored}>
            <Save event={stored} />
            <DisplayLink />
          </Share>
        </div>
      </div>
      {isMakingNext && <NextEvent way="same" onClose={() => setMakingNext(false)} />}
    </>
  );
}

/** It stands there before the engine has said what it holds, so that nothing moves under a finger. */
const Section = ({ title, children }: { title: string; children: ComponentChildren }) => (
  <details class="card">
    <summary>{title}</summary>
    <div class="stack">{children}</div>
  </details>
);

function OtherSheets({ event }: { event: EventDocument }) {
  const round = currentRound(event, roundReached.value);
  const paths: [SheetKind, unknown, string?][] = [
    ["crosstable", true],
    ["schedule", round],
    ["round", round, `/${round}`],
    ["wall", !isSwiss.value],
  ];
  const items = paths
    .filter(([, isOffered]) => isOffered)
    .map(([kind, , rest = ""]) => ({
      label: printing().sheets[kind],
      onSelect: () => navigate(ownAddress(`print/${kind}${rest}`).slice(2)),
    }));
  const diplomas = { label: text().diplomas, onSelect: () => navigate(ownAddress("diplomas").slice(2)) };
  return <Menu items={[diplomas, ...items]}>{text().otherSheets}</Menu>;
}

/** What to settle before signing. */
function Cautions({ choices: { unfinished, warnings } }: { choices: Choices }) {
  const ranks = standings.value.value?.rows.flatMap(({ rank }) => rank ?? []) ?? [];
  const t = text();
  const toStandings = (
    <a class="button" href="#/">
      {t.toStandings}
    </a>
  );
  if (!unfinished && !warnings.length && new Set(ranks).size === ranks.length) return null;
  return (
    <div class="stack no-print">
      {unfinished ? (
        <Notice kind="warning">{unfinished}</Notice>
      ) : (
        new Set(ranks).size < ranks.length && <Notice actions={toStandings}>{t.sharedPlaces}</Notice>
      )}
      <Messages messages={warnings} kind="warning" />
    </div>
  );
}
