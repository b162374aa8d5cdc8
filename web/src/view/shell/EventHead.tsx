import { useState } from "preact/hooks";
import { setInfo } from "../../document/edits";
import { edit } from "../../sync/store";
import { Button } from "../base/Button";
import { lazy } from "../base/lazy";
import { common } from "../base/messages";
import { teams } from "../base/teamViews";
import { stepOrExplain } from "../base/toast";
import { text } from "./messages";

const History = lazy(() => import("../history/History"));

export const TABS = ["", "players", "rounds", "report"] as const;

/** Plain values, so that entering a result does not redraw the head. */
interface EventHeadProps {
  page: string;
  name: string;
  ofTeams: boolean;
  hasHistory: boolean;
  canUndo: boolean;
  canRedo: boolean;
}

/** The event's name, undo and tabs. */
export function EventHead({ page, name, ofTeams, hasHistory, canUndo, canRedo }: EventHeadProps) {
  const [showsHistory, setShowsHistory] = useState(false);
  const t = text();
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
      <div class={page ? "event-head no-print" : "event-head"}>
        <input
          data-undoable
          value={name}
          placeholder={t.eventName}
          aria-label={t.eventName}
          autocomplete="off"
          onInput={({ currentTarget }) => edit(setInfo({ name: currentTarget.value }), "title")}
        />
        <div class={hasHistory || canUndo ? "no-print" : "unused"}>
          {stepButton("undo", common().undo, canUndo)}
          {stepButton("redo", t.redo, canRedo)}
          <Button kind="quiet" icon="history" label={t.history} onClick={() => setShowsHistory(true)} />
        </div>
        <nav class="tabs no-print" aria-label={t.sections}>
          {TABS.map((tab) => (
            <a key={tab} href={`#/${tab}`} aria-current={tab === page ? "page" : undefined}>
              {tab === "players" && ofTeams ? teams.tabName() : t.tabs[tab]}
            </a>
          ))}
        </nav>
      </div>
      {showsHistory && <History onClose={() => setShowsHistory(false)} />}
    </>
  );
}
