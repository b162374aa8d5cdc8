/** The standings of the open event. They are asked for at the edit, before the page redraws. */

import { computed, signal } from "@preact/signals";
import { type Intent, setRegulations } from "../document/edits";
import type { EventDocument } from "../document/types";
import type { Wording } from "../engine/protocol";
import { type Asked, ask, atOnce, engineStatus } from "./answers";
import { wording } from "./language";
import { current, edit } from "./store";

/** `event` is the document that the answer is about. While `pending`, it is an earlier one. */
export const standings = signal<Asked<"ranking.standings"> & { event?: EventDocument }>({ pending: true });

/** As the event states, or else as the engine infers. */
export const isSwiss = computed(
  () => (current.value.event.regulations.system ?? standings.value.value?.system) === "swiss",
);

export const roundReached = computed(() => standings.value.value?.roundReached);

let asked: { id: string; event: EventDocument; words: Wording; asking: AbortController } | undefined;

function update(): void {
  const { id, event, live } = current.value;
  const words = wording.value;
  if (asked?.event === event && asked.words === words) return;
  const previous = asked?.id === id && engineStatus.value === "ready" ? standings.value : {};
  asked?.asking.abort();
  const asking = new AbortController();
  asked = { id, event, words, asking };
  const known = atOnce("ranking.standings", { event });
  standings.value = known ? { value: known, event, pending: false } : { ...previous, pending: true };
  // An arbiter's page shows no standings, and must not wait for the engine or miss it.
  if (live?.role === "arbiter") asked = undefined;
  if (known || !asked) return;
  void ask("ranking.standings", { event }, { signal: asking.signal }).then((answer) => {
    if (!asking.signal.aborted) standings.value = { ...answer, event, pending: false };
  });
}

/** An edit of the crosstable fixes an inferred system, so that it cannot turn the event into a Swiss. */
export function editCrosstable(intent: Intent): boolean {
  const { value } = standings.value;
  const { event } = current.value;
  if (event.regulations.system || !value || value.askSystem || !intent(event)) return edit(intent);
  return edit([intent, setRegulations({ system: value.system, system_inferred: true })]);
}

current.subscribe(update);
wording.subscribe(update);
