import { useState } from "preact/hooks";
import { dropStated, setRegulations } from "../../document/edits";
import type { EventDocument } from "../../document/types";
import { edit } from "../../sync/store";
import { useAnswer } from "../../sync/useAnswer";
import { Button } from "../base/Button";
import { Messages, Notice, Waiting } from "../base/Notice";
import { toastWithUndo } from "../base/toast";
import { text } from "./messages";

const FIRST_SHOWN = 6;
const MORE_SHOWN = 50;

/** An event that goes on after it was opened soon differs from its file, and rightly so. */
function dismiss() {
  edit(dropStated);
  toastWithUndo(text().dismissed);
}

function rankBy(tiebreaks: string[]) {
  if (edit(setRegulations({ tiebreaks }))) toastWithUndo(text().applied);
}

export default function Audit({ event }: { event: EventDocument }) {
  const [most, setMost] = useState(FIRST_SHOWN);
  const { value: audit, problems } = useAnswer("audit.check", { event, most });
  const t = text();
  const { count = 0, notes = [], differences = [], tiebreaks } = audit ?? {};
  return (
    <section class="card stack no-print" aria-label={t.title}>
      <div class="row spread">
        <h2>{t.title}</h2>
        <Button kind="quiet" icon="close" label={t.dismiss} onClick={dismiss} />
      </div>
      <Messages messages={problems} />
      {!audit && !problems && <Waiting />}
      {audit && (
        <Notice
          kind={audit.isClean ? "info" : "warning"}
          actions={
            tiebreaks && <Button onClick={() => rankBy(tiebreaks)}>{t.apply(tiebreaks.join(", "))}</Button>
          }
        >
          {audit.verdict}
        </Notice>
      )}
      {count + notes.length > 0 && (
        <details open={count > 0 && count <= FIRST_SHOWN}>
          <summary>{t.details}</summary>
          <div class="stack">
            {notes.map((note) => (
              <p key={note}>{note}</p>
            ))}
            {differences.map((difference, index) => (
              <div key={index}>
                <strong>{difference.text}</strong>
                <p class="muted">{difference.reason}</p>
              </div>
            ))}
            {count > differences.length && (
              <div class="row">
                <Button onClick={() => setMost(most + MORE_SHOWN)}>
                  {t.more(count - differences.length)}
                </Button>
              </div>
            )}
          </div>
        </details>
      )}
    </section>
  );
}
