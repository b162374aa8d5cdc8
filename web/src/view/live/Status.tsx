import { useEffect, useState } from "preact/hooks";
import { openConflicts } from "../../document/log";
import type { Refusal } from "../../sync/host/client";
import { courierOf, detach } from "../../sync/host/live";
import { current } from "../../sync/store";
import { Button } from "../base/Button";
import { Dialog } from "../base/Dialog";
import { fetchViews } from "../base/lazy";
import { Notice } from "../base/Notice";
import { route } from "../base/route";
import Conflicts from "../history/Conflicts";
import { entryText } from "../history/words";
import { text } from "./messages";
import { failureText } from "./useRequest";
import "./live.css";

const MOST_LISTED = 30;

/** Whether everything has been sent. It keeps its height and puts the rest in a dialog, so no board moves. */
export default function Status() {
  const { id, live, unsent, log } = current.value;
  const { state, refusal } = live ? courierOf(id).contact.value : {};
  // Plain HTTP or an untrusted certificate allows no offline copy, so the views are fetched now.
  const needsViews =
    live?.role === "organiser" && state === "connected" && !navigator.serviceWorker?.controller;
  useEffect(() => void (needsViews && fetchViews().catch(() => {})), [needsViews]);
  // A share link shows another event.
  if (!live || route.value.page === "share") return null;
  const conflicts = openConflicts(log).length;
  const t = text();

  function words(): (string | false)[] {
    const left = unsent.length > 0 && t.unsent(unsent.length);
    if (refusal) return [t.stopped, left];
    if (state === "lost") return [t.noConnection, left || t.allSent];
    return [left ? t.sending : state === "connecting" ? t.connecting : t.allSent];
  }

  return (
    <div class={`live-status no-print${state === "lost" || refusal || conflicts ? " troubled" : ""}`}>
      <span role="status">{words().filter(Boolean).join(" · ")}</span>
      {refusal || conflicts ? (
        <Trouble label={conflicts ? t.conflicts(conflicts) : t.why} refusal={refusal} />
      ) : (
        live.role === "organiser" && <a href="#/live">{t.title}</a>
      )}
    </div>
  );
}

function Trouble({ label, refusal }: { label: string; refusal: Refusal | undefined }) {
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <Button kind="quiet" aria-live="polite" onClick={() => setOpen(true)}>
        {label}
      </Button>
      {isOpen && (
        <Dialog title={text().title} onClose={() => setOpen(false)}>
          {refusal && <Refused refusal={refusal} />}
          <Conflicts />
        </Dialog>
      )}
    </>
  );
}

function Refused({ refusal }: { refusal: Refusal }) {
  const { id, live, unsent, event } = current.value;
  const isOver = ["host-no-event", "host-key-wrong"].includes(refusal.code);
  const t = text();
  return (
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
  );
}
