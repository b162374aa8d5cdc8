import { event as example } from "virtual:example";
import { clear, type Intent, resize, revision, setCycles } from "../../document/edits";
import { blankEvent, countResults, cyclesOf } from "../../document/event";
import { MAX_CYCLES, MAX_ROUND_ROBIN_PLAYERS, MIN_PLAYERS } from "../../document/shape";
import type { EventDocument } from "../../document/types";
import { keepDiscarded } from "../../sync/library";
import { proposeIfLate } from "../../sync/proposal";
import { editCrosstable } from "../../sync/standings";
import { current, edit, openAsNew } from "../../sync/store";
import { Button } from "../base/Button";
import { downloadEvent } from "../base/download";
import { lazy } from "../base/lazy";
import { Stepper } from "../base/Stepper";
import { toast, toastWithUndo } from "../base/toast";
import { opening } from "../opening/incoming";
import { text } from "./messages";

const Export = lazy(() => import("../export"));

async function reshape(intent: Intent): Promise<void> {
  const before = current.value.event;
  if (proposeIfLate(intent) || !editCrosstable(intent)) return;
  const after = current.value.event;
  const shelving = countResults(after) < countResults(before) ? text().shelved : "";
  if (shelving) toast(shelving);
  if (!after.draw) return;
  const { reschedule } = await import("../../sync/reschedule");
  const news = await reschedule();
  if (news) toast(`${shelving} ${news}`.trim());
}

/** Undo lasts only as long as the tab, so what is replaced also goes among the deleted events. */
function replace(intent: Intent, message: string): void {
  const { event } = current.value;
  if (!intent(event)) return;
  const isKept = keepDiscarded(event);
  edit(intent);
  toastWithUndo(isKept ? `${message} ${text().kept}` : message);
}

/** An event that has a schedule is being run, and is no scratch table. */
function showExample(): void {
  if (current.value.event.draw) {
    openAsNew(example);
    toast(text().exampleOpened);
  } else
    replace(
      revision("example", () => example),
      text().exampleFilled,
    );
}

export function SizeControls() {
  const { event } = current.value;
  return (
    <div class="size-controls no-print">
      <Stepper
        label={text().players}
        value={event.players.length}
        min={MIN_PLAYERS}
        max={MAX_ROUND_ROBIN_PLAYERS}
        onChange={(count) => reshape(resize(count))}
      />
      <Stepper
        label={text().cycles}
        value={cyclesOf(event)}
        min={1}
        max={MAX_CYCLES}
        onChange={(cycles) => reshape(setCycles(cycles))}
      />
    </div>
  );
}

export function Actions({ event, isSwiss }: { event: EventDocument; isSwiss: boolean }) {
  const t = text();
  return (
    <div class="actions no-print">
      {isSwiss ? (
        <Button icon="plus" onClick={() => openAsNew(blankEvent())}>
          {t.newTable}
        </Button>
      ) : (
        <div class="row">
          <Button onClick={showExample}>{t.example}</Button>
          <Button onClick={() => replace(clear, t.cleared)}>{t.clear}</Button>
        </div>
      )}
      <div class="row">
        <Button icon="open" onClick={() => (opening.value = {})}>
          {t.open}
        </Button>
        <Button icon="save" onClick={() => downloadEvent(event)}>
          {t.save}
        </Button>
        <Export event={event} />
      </div>
    </div>
  );
}
