import { event as example } from "virtual:example";
import { computed } from "@preact/signals";
import { competitors, isOfTeams, stored } from "../../document/competitors";
import { clear, type Intent, resize, revision, setCycles } from "../../document/edits";
import { blankEvent, countResults, cyclesOf, hasResults } from "../../document/event";
import { MAX_CYCLES, MAX_ROUND_ROBIN_PLAYERS, MIN_PLAYERS } from "../../document/shape";
import type { EventDocument } from "../../document/types";
import { isSame } from "../../document/values";
import { keepDiscarded } from "../../sync/discarded";
import { proposeIfLate } from "../../sync/proposal";
import { editCrosstable } from "../../sync/standings";
import { current, edit, openAsNew } from "../../sync/store";
import { Button } from "../base/Button";
import { Stepper } from "../base/Stepper";
import { toast, toastWithUndo } from "../base/toast";
import { SaveButton } from "../export/SaveButton";
import { opening } from "../opening/incoming";
import { text } from "./messages";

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
function replace(intent: Intent, message: string): boolean {
  const { event } = current.value;
  if (!intent(event)) return false;
  const isKept = keepDiscarded(event);
  edit(intent);
  toastWithUndo(isKept ? `${message} ${text().kept}` : message);
  return true;
}

function showExample(): void {
  const fill = revision("example", () => example);
  if (!replace(fill, text().exampleFilled)) toast(text().exampleFilled);
}

export const clearTable = (): void => void replace(clear, text().cleared);

function startAnew(): void {
  openAsNew(blankEvent());
  toast(text().newTableOpened);
}

const playerCount = computed(() => competitors(current.value.event).players.length);
const cycleCount = computed(() => cyclesOf(current.value.event));

export const Cycles = () => (
  <Stepper
    label={text().cycles}
    value={cycleCount.value}
    min={1}
    max={MAX_CYCLES}
    onChange={(cycles) => reshape(setCycles(cycles))}
  />
);

export const SizeControls = () => (
  <div class="size-controls no-print">
    <Stepper
      label={text().players}
      value={playerCount.value}
      min={MIN_PLAYERS}
      max={MAX_ROUND_ROBIN_PLAYERS}
      onChange={(count) => reshape(resize(count))}
    />
    <Cycles />
  </div>
);

/** The example and Clear stand here only while they can take the place of nobody's results. */
export function Actions({ event, isSwiss }: { event: EventDocument; isSwiss: boolean }) {
  const isExample = !event.draw && isSame(event.players, example.players);
  const isReal = isSwiss || Boolean(event.draw) || (hasResults(event) && !isExample);
  const holdsWork =
    isReal || Boolean(event.info.name || event.shelved) || event.players.some(({ name }) => name);
  const t = text();
  return (
    <div class="actions no-print">
      {isReal || isOfTeams(event) ? (
        <Button icon="plus" onClick={startAnew}>
          {t.newTable}
        </Button>
      ) : (
        <Button onClick={showExample}>{t.example}</Button>
      )}
      {holdsWork && !isReal && <Button onClick={clearTable}>{t.clear}</Button>}
      <Button icon="open" onClick={() => (opening.value = {})}>
        {t.open}
      </Button>
      {holdsWork && <SaveButton event={stored(event)} />}
    </div>
  );
}
