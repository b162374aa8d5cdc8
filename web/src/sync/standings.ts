/** The standings of the open event. They are asked for at the edit, before the page redraws. */

import * as example from "virtual:example";
import { signal } from "@preact/signals";
import { type Intent, setRegulations } from "../document/edits";
import type { EventDocument } from "../document/types";
import { isSame } from "../document/values";
import { type Asked, ask, engineStatus } from "./answers";
import { language } from "./language";
import { current, edit } from "./store";

/** `event` is the document that the answer is about. While `pending`, it is an earlier one. */
export const standings = signal<Asked<"ranking.standings"> & { event?: EventDocument }>({ pending: true });

/** The example's answers come with the page, so it needs no wait for the engine. */
export const builtInAnswers = (event: EventDocument) =>
  event.games.length === example.event.games.length && isSame(event, example.event)
    ? example.answers[language.value]
    : undefined;

let asked: { id: string; event: EventDocument; lang: string; asking: AbortController } | undefined;

function update(): void {
  const { id, event } = current.value;
  const lang = language.value;
  if (asked?.event === event && asked.lang === lang) return;
  const previous = asked?.id === id && engineStatus.value === "ready" ? standings.value : {};
  asked?.asking.abort();
  const asking = new AbortController();
  asked = { id, event, lang, asking };
  const known = builtInAnswers(event);
  standings.value = known
    ? { value: known.standings, event, pending: false }
    : { ...previous, pending: true };
  if (known) return;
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
language.subscribe(update);
