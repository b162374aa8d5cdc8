import { useMemo } from "preact/hooks";
import { revision } from "../../document/edits";
import { earlierStates } from "../../document/history";
import type { EventDocument } from "../../document/types";
import { current, edit } from "../../sync/store";
import { Button } from "../base/Button";
import { dateText } from "../base/catalogue";
import { Dialog } from "../base/Dialog";
import { toastWithUndo } from "../base/toast";
import { useGrowingList } from "../base/useGrowingList";
import { text } from "./messages";
import { entryText } from "./words";
import "./history.css";

/** What changed and when, the latest first, with a way back to each point. */
export default function History({ onClose }: { onClose: () => void }) {
  const { event, log } = current.value;
  const steps = useMemo(
    () => log.filter(({ edits, conflict }) => edits.length && !conflict).reverse(),
    [log],
  );
  const before = useMemo(() => new Map(earlierStates({ event, log })), [event, log]);
  const t = text();
  const [shown, showMore] = useGrowingList(steps, t.earlier, 50);
  /** The event after the step at this index. */
  const after = (index: number) => {
    const next = steps[index - 1];
    return next ? before.get(next) : event;
  };

  function goBack(state: EventDocument) {
    onClose();
    if (edit(revision("go-back", () => state))) toastWithUndo(t.wentBack);
  }

  function point(index: number, words: string, at?: number) {
    const state = after(index);
    return (
      <li key={steps[index]?.id}>
        <p>{words}</p>
        <small>{at && dateText(at)}</small>
        {index === 0 && <span class="badge good">{t.now}</span>}
        {index > 0 && state && (
          <Button label={t.goBackTo(words)} onClick={() => goBack(state)}>
            {t.goBack}
          </Button>
        )}
      </li>
    );
  }

  return (
    <Dialog title={t.title} onClose={onClose}>
      <p class="muted">{steps.length ? t.kept : t.none}</p>
      <ol class="plain-list history">
        {shown.map((step, index) =>
          point(index, entryText(step, before.get(step) ?? event, after(index)), step.at),
        )}
        {steps.length > 0 && !showMore && after(steps.length) && point(steps.length, t.start)}
      </ol>
      {showMore}
    </Dialog>
  );
}
