import { signal } from "@preact/signals";
import { useMemo, useState } from "preact/hooks";
import { setRegulations } from "../../document/edits";
import { hasResults } from "../../document/event";
import type { EventDocument, System } from "../../document/types";
import type { Standings } from "../../engine/operations/ranking";
import type { Message } from "../../engine/protocol";
import { standings } from "../../sync/standings";
import { edit } from "../../sync/store";
import { Button } from "../base/Button";
import { lazy } from "../base/lazy";
import { Messages, Notice, Waiting } from "../base/Notice";
import { matcher, Search } from "../base/Search";
import { ExplainedStandings } from "../explanation";
import { text as shared } from "../standings/messages";
import { type ExtraColumns, StatusBadge, standingsTitle } from "../standings/StandingsTable";
import { text } from "./messages";
import { clearTable } from "./Toolbar";

const Rules = lazy(() => import("../rules/Rules"));
/** Outside the panel, which a change of system replaces while its dialog is open. */
const isChoosing = signal(false);
const SEARCH_ABOVE_PLAYERS = 40;

/** SystemQuestion stands in for the warning of a guessed system. */
const isNotAsked = ({ code }: Message) => !code.startsWith("guessed-");

export function StandingsPanel({ event, extra }: { event: EventDocument; extra?: ExtraColumns }) {
  const { value, problems, pending } = standings.value;
  const isStarted = hasResults(event) || Boolean(event.byes?.length) || extra;
  const t = text();
  const choose = () => (isChoosing.value = true);
  const close = () => (isChoosing.value = false);
  const warnings = (
    <>
      {value?.askTiebreaks && (
        <Notice kind="warning" actions={<Button onClick={choose}>{t.chooseTiebreaks}</Button>}>
          {t.askTiebreaks}
        </Notice>
      )}
      {value?.warnings.filter(isNotAsked).map(({ code, text: warning }) => (
        <Notice
          key={warning}
          kind="warning"
          actions={code === "tiebreak-dropped-unrated" && <Button onClick={choose}>{t.setRating}</Button>}
        >
          {warning}
        </Notice>
      ))}
    </>
  );
  const isShown = value && isStarted;
  function clear() {
    close();
    clearTable();
  }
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
      {value?.askSystem && <SystemQuestion />}
      {warnings}
      {!isStarted && <p class="muted empty-state">{t.empty}</p>}
      {!value && !problems && <Waiting />}
      {isShown && <Results standings={value} event={event} extra={extra} />}
      {isShown && <p class="muted print-only">{value.summary}</p>}
      {isChoosing.value && (
        <Rules onClose={close}>
          {isStarted && (
            <div>
              <Button kind="danger" onClick={clear}>
                {t.clearTable}
              </Button>
            </div>
          )}
        </Rules>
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
  const [sought, setSought] = useState("");
  const isLong = all.rows.length > SEARCH_ABOVE_PLAYERS;
  const key = isLong ? sought.trim() : "";
  const shown = useMemo(() => {
    const matches = matcher(key);
    return key ? { ...all, rows: all.rows.filter(({ name }) => matches(name)) } : all;
  }, [all, key]);
  return (
    <>
      {isLong && <Search value={sought} isFruitless={!shown.rows.length} onChange={setSought} />}
      <ExplainedStandings standings={shown} event={event} extra={extra} />
      {extra && <p class="muted">{text().swissLegend}</p>}
      {all.notes.map((note) => (
        <p key={note} class="muted">
          {note}
        </p>
      ))}
      <p class="muted no-print">{shared().legend}</p>
    </>
  );
}

function SystemQuestion() {
  const t = text();
  const answer = (system: System, label: string) => (
    <Button onClick={() => edit(setRegulations({ system, system_inferred: false }))}>{label}</Button>
  );
  return (
    <Notice kind="warning" actions={[answer("round-robin", t.roundRobin), answer("swiss", t.swiss)]}>
      {t.askSystem}
    </Notice>
  );
}
