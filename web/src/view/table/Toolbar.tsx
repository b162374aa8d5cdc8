import { event as example } from "virtual:example";
import { blankEvent, countResults, cyclesOf, emptied } from "../../document/event";
import {
  MAX_CYCLES,
  MAX_ROUND_ROBIN_PLAYERS,
  MIN_PLAYERS,
  withCycles,
  withPlayerCount,
} from "../../document/shape";
import type { EventDocument } from "../../document/types";
import { keepDiscarded } from "../../sync/library";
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

type Edit = (event: EventDocument) => EventDocument;

async function reshape(change: Edit): Promise<void> {
  const before = current.value.event;
  editCrosstable(change);
  const after = current.value.event;
  if (after === before) return;
  const shelving = countResults(after) < countResults(before) ? text().shelved : "";
  if (shelving) toast(shelving);
  if (!after.draw) return;
  const { reschedule } = await import("../../sync/reschedule");
  const news = await reschedule();
  if (news) toast(`${shelving} ${news}`.trim());
}

/** Undo lasts only as long as the tab, so what is replaced also goes among the deleted events. */
function replace(change: Edit, message: string): void {
  const isKept = keepDiscarded(current.value.event);
  edit(change);
  toastWithUndo(isKept ? `${message} ${text().kept}` : message);
}

/** An event that has a schedule is being run, and is no scratch table. */
function showExample(): void {
  if (current.value.event.draw) {
    openAsNew(example);
    toast(text().exampleOpened);
  } else replace(() => example, text().exampleFilled);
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
        onChange={(count) => reshape((latest) => withPlayerCount(latest, count))}
      />
      <Stepper
        label={text().cycles}
        value={cyclesOf(event)}
        min={1}
        max={MAX_CYCLES}
        onChange={(cycles) => reshape((latest) => withCycles(latest, cycles))}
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
          <Button onClick={() => replace(emptied, t.cleared)}>{t.clear}</Button>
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
