import { useEffect } from "preact/hooks";
import { openConflicts } from "../../document/log";
import type { Refusal } from "../../sync/host/client";
import { courierOf, detach } from "../../sync/host/live";
import { current } from "../../sync/store";
import { Button } from "../base/Button";
import { fetchViews } from "../base/lazy";
import { Notice } from "../base/Notice";
import { navigate, route } from "../base/route";
import { entryText } from "../history/words";
import { text } from "./messages";
import { failureText } from "./useRequest";
import "./live.css";

const MOST_LISTED = 30;

function showConflicts(): void {
  if (!document.querySelector(".conflicts")) navigate("");
  scrollTo(0, 0);
}

/** Whether everything has been sent. It stays in view, and keeps its height so that no button moves. */
export default function Status() {
  const { id, live, unsent, log } = current.value;
  const { state, refusal } = live ? courierOf(id).contact.value : {};
  // A hall's plain HTTP allows no offline copy, so every view is fetched while there is signal.
  const needsViews = live?.role === "organiser" && state === "connected" && !isSecureContext;
  useEffect(() => void (needsViews && fetchViews().catch(() => {})), [needsViews]);
  // A share link shows another event.
  if (!live || route.value.page === "share") return null;
  const conflicts = openConflicts(log).length;
  const isTroubled = state === "lost" || refusal !== undefined;
  const t = text();

  function words(): string {
    if (isTroubled && unsent.length) return t.unsent(unsent.length);
    if (isTroubled) return refusal ? t.stopped : t.allSent;
    if (unsent.length) return t.sending;
    return state === "connecting" ? t.connecting : t.allSent;
  }

  return (
    <>
      <div class={`live-status no-print${isTroubled || conflicts ? " troubled" : ""}`}>
        <span role="status">{[state === "lost" && t.noConnection, words()].filter(Boolean).join(" · ")}</span>
        {conflicts > 0 ? (
          <Button kind="quiet" onClick={showConflicts}>
            {t.conflicts(conflicts)}
          </Button>
        ) : (
          live.role === "organiser" && <a href="#/live">{t.title}</a>
        )}
      </div>
      {refusal && <Refused refusal={refusal} />}
    </>
  );
}

function Refused({ refusal }: { refusal: Refusal }) {
  const { id, live, unsent, event } = current.value;
  const isOver = ["host-no-event", "host-key-wrong"].includes(refusal.code);
  const t = text();
  return (
    <div class="no-print">
      <Notice kind="error" actions={isOver && <Button onClick={() => detach(id)}>{t.detach}</Button>}>
        <p>
          {failureText(refusal)} {isOver && live?.role === "arbiter" && t.askForLink}
        </p>
        {unsent.length > 0 && (
          <>
            <p>{t.unsentHere}</p>
            <ul>
              {unsent.slice(0, MOST_LISTED).map((entry) => (
                <li key={entry.id}>{entryText(entry, event)}</li>
              ))}
              {unsent.length > MOST_LISTED && <li>{t.more(unsent.length - MOST_LISTED)}</li>}
            </ul>
          </>
        )}
      </Notice>
    </div>
  );
}
