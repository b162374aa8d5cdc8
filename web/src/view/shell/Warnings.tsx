import { useState } from "preact/hooks";
import { isAwaited } from "../../sync/answers";
import { shelf } from "../../sync/storage";
import { current, sessions } from "../../sync/store";
import { Button } from "../base/Button";
import { downloadEvent } from "../base/download";
import { common } from "../base/messages";
import { EngineTrouble, Notice, waitsShown } from "../base/Notice";
import { text } from "./messages";

/** What has gone wrong with the engine or the storage, on every page. */
export function Warnings() {
  const open = current.value;
  const [dismissed, setDismissed] = useState<string[]>([]);
  const unsafe = open.failure ? open : [...sessions.values()].find(({ isUnstored }) => isUnstored);
  const unreadable = [...shelf.unreadable.values()].filter(({ key }) => !dismissed.includes(key));
  const t = text();
  return (
    <>
      {unsafe?.failure && (
        <div class="pinned no-print">
          <Notice
            kind="error"
            actions={<Button onClick={() => downloadEvent(unsafe.event)}>{t.download}</Button>}
          >
            {t.storage[unsafe.failure]}
          </Notice>
        </div>
      )}
      {isAwaited.value && !waitsShown.value && <EngineTrouble />}
      {unreadable.length > 0 && (
        <Notice
          kind="warning"
          actions={
            <Button onClick={() => setDismissed([...shelf.unreadable.keys()])}>{common().close}</Button>
          }
        >
          {[...new Set(unreadable.map(({ reason }) => reason))].map((reason) => (
            <p key={reason}>{t.unreadable[reason]}</p>
          ))}
        </Notice>
      )}
    </>
  );
}
