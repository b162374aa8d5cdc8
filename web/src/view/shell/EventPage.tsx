import { useState } from "preact/hooks";
import { competitors, isOfTeams } from "../../document/competitors";
import { setInfo } from "../../document/edits";
import { openConflicts } from "../../document/log";
import { proposal } from "../../sync/proposal";
import { isSwiss } from "../../sync/standings";
import { current, edit } from "../../sync/store";
import { BackupOffer } from "../backup";
import { Button } from "../base/Button";
import { eventName } from "../base/labels";
import { lazy } from "../base/lazy";
import { common } from "../base/messages";
import type { Route } from "../base/route";
import { teams } from "../base/teamViews";
import { stepOrExplain } from "../base/toast";
import { useUndoKeys } from "../base/undoKeys";
import { TablePage } from "../table/TablePage";
import { text } from "./messages";
import { Page } from "./pages";

const History = lazy(() => import("../history/History"));
const LateEntry = lazy(() => import("../schedule/LateEntry"));
const Conflicts = lazy(() => import("../history/Conflicts"));

export const TABS = ["", "players", "rounds", "report"] as const;

/** The open event: its name, undo, tabs, and the view of the chosen tab. */
export function EventPage({ route }: { route: Route }) {
  const { event, log, live, canUndo, canRedo } = current.value;
  const [showsHistory, setShowsHistory] = useState(false);
  const t = text();
  useUndoKeys();

  const rename = (name: string) => edit(setInfo({ name }), "title");
  const stepButton = (direction: "undo" | "redo", label: string, isPossible: boolean) => (
    <Button
      kind="quiet"
      icon={direction}
      label={label}
      aria-disabled={!isPossible}
      onClick={() => stepOrExplain(direction)}
    />
  );
  return (
    <>
      <div class={route.page ? "event-head no-print" : "event-head"}>
        {route.page && <h1 class="visually-hidden">{eventName(event)}</h1>}
        <input
          data-undoable
          value={event.info.name ?? ""}
          placeholder={t.eventName}
          aria-label={t.eventName}
          autocomplete="off"
          onInput={({ currentTarget }) => rename(currentTarget.value)}
        />
        <div class={log.length || canUndo ? "no-print" : "unused"}>
          {stepButton("undo", common().undo, canUndo)}
          {stepButton("redo", t.redo, canRedo)}
          <Button kind="quiet" icon="history" label={t.history} onClick={() => setShowsHistory(true)} />
        </div>
        <nav class="tabs no-print" aria-label={t.sections}>
          {TABS.map((tab) => (
            <a key={tab} href={`#/${tab}`} aria-current={tab === route.page ? "page" : undefined}>
              {tab === "players" && isOfTeams(event) ? teams.tabName() : t.tabs[tab]}
            </a>
          ))}
        </nav>
      </div>
      {!live && openConflicts(log).length > 0 && <Conflicts />}
      {proposal.value && <LateEntry {...proposal.value} />}
      {showsHistory && <History onClose={() => setShowsHistory(false)} />}
      {route.page ? <Page route={route} /> : <TablePage event={competitors(event)} isSwiss={isSwiss.value} />}
      {route.page && <BackupOffer />}
    </>
  );
}
