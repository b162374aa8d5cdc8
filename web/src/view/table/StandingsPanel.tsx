import { signal } from "@preact/signals";
import { hasResults } from "../../document/event";
import type { EventDocument } from "../../document/types";
import type { Standings } from "../../engine/operations/ranking";
import { standings } from "../../sync/standings";
import { Button } from "../base/Button";
import { lazy } from "../base/lazy";
import { Messages, Waiting } from "../base/Notice";
import { ExplainedStandings } from "../explanation";
import { text as shared } from "../standings/messages";
import { type ExtraColumns, StatusBadge, standingsTitle } from "../standings/StandingsTable";
import { text } from "./messages";
import { clearTable } from "./Toolbar";

const Cautions = lazy(() => import("./Cautions"));
const SearchedStandings = lazy(() => import("./SearchedStandings"));
const Rules = lazy(() => import("../rules/Rules"));
/** Outside the panel, which a change of system replaces while its dialog is open. */
const isChoosing = signal(false);
const SEARCH_ABOVE_PLAYERS = 40;

export function StandingsPanel({ event, extra }: { event: EventDocument; extra?: ExtraColumns }) {
  const { value, problems, pending } = standings.value;
  const isStarted = hasResults(event) || Boolean(event.byes?.length) || extra;
  const t = text();
  const choose = () => (isChoosing.value = true);
  const isCautioned = value && (value.askSystem || value.askTiebreaks || value.warnings.length > 0);
  const isShown = value && isStarted;
  return (
    <section class="card stack standings-panel" aria-busy={pending}>
      <div class="standings-head">
        <div class="row">
          <h2>{standingsTitle(value)}</h2>
          {isShown && <StatusBadge standings={value} />}
        </div>
        <Button icon="sliders" class="no-print" onClick={choose}>
          {t.settings}
        </Button>
      </div>
      <Messages messages={problems} />
      {isCautioned && <Cautions standings={value} onSettings={choose} />}
      {!isStarted && <p class="muted empty-state">{t.empty}</p>}
      {!value && !problems && <Waiting />}
      {isShown && <Results standings={value} event={event} extra={extra} />}
      {isShown && <p class="muted print-only">{value.summary}</p>}
      {isChoosing.value && (
        <Rules onClose={() => (isChoosing.value = false)} onClear={isStarted ? clearTable : undefined} />
      )}
    </section>
  );
}

interface ResultsProps {
  standings: Standings;
  event: EventDocument;
  extra: ExtraColumns | undefined;
}

function Results({ standings: all, event, extra }: ResultsProps) {
  const Table = all.rows.length > SEARCH_ABOVE_PLAYERS ? SearchedStandings : ExplainedStandings;
  return (
    <>
      <Table standings={all} event={event} extra={extra} />
      {[...(extra?.legend ? [extra.legend] : []), ...all.notes].map((note) => (
        <p key={note} class="muted">
          {note}
        </p>
      ))}
      <p class="muted no-print">{shared().legend}</p>
    </>
  );
}
