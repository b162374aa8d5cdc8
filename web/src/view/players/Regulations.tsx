import { useState } from "preact/hooks";
import type { EventDocument } from "../../document/types";
import { useAnswer } from "../../sync/useAnswer";
import { CopyButton, Pending } from "../base/parts";
import { text } from "./messages";
import "./players.css";

export function Regulations({ event }: { event: EventDocument }) {
  const [isOpen, setOpen] = useState(false);
  const answer = useAnswer("papers.regulations", isOpen ? { event } : null);
  const t = text();
  return (
    <details class="card" onToggle={({ currentTarget }) => setOpen(currentTarget.open)}>
      <summary>{t.regulations}</summary>
      <div class="stack">
        {isOpen && <Pending {...answer} />}
        {answer.value && (
          <>
            <p class="quotation">{answer.value}</p>
            <div class="row">
              <CopyButton content={answer.value} />
              <small>{t.regulationsHint}</small>
            </div>
          </>
        )}
      </div>
    </details>
  );
}
