/** A Swiss round between the engine and the event: it is paired, looked at, perhaps changed, and confirmed. */

import { computed, signal } from "@preact/signals";
import { confirmRound } from "../document/edits/swiss";
import type { Seating } from "../document/swiss";
import type { EventDocument } from "../document/types";
import { isSame } from "../document/values";
import type { PairedRound, PairingWay } from "../engine/operations/swiss";
import type { Answer, CallOptions, Message } from "../engine/protocol";
import { ask } from "./answers";
import { current, edit } from "./store";

interface Work {
  /** The open event, and its document when the work began. */
  id: string;
  asked: EventDocument;
  round: number;
  draft?: PairedRound | undefined;
  problems?: Message[] | undefined;
  /** While the engine works. */
  running?: { asking: AbortController; share?: number } | undefined;
}

const work = signal<Work | null>(null);
const PAIRING_DEPENDS_ON = [
  "players",
  "games",
  "byes",
  "awards",
  "regulations",
  "swiss",
  "teams",
  "matches",
  "team_byes",
] as const;

/** Null as soon as anything that the pairing depends on has changed, here or in another window. */
export const pairing = computed(() => {
  const { id, event } = current.value;
  const held = work.value;
  return held?.id === id && PAIRING_DEPENDS_ON.every((key) => isSame(held.asked[key], event[key]))
    ? held
    : null;
});

/** The round of a draft that such a change has overtaken. */
export const outdatedRound = computed(() => {
  const held = work.value;
  return held?.draft && held.id === current.value.id && !pairing.value ? held.round : undefined;
});

export function discard(): void {
  work.value?.running?.asking.abort();
  work.value = null;
}

async function run(base: Work, question: (options: CallOptions) => Promise<Answer<"swiss.pair">>) {
  discard();
  const asking = new AbortController();
  const onProgress = (share: number) => {
    work.value = { ...base, running: { asking, share } };
  };
  work.value = { ...base, running: { asking } };
  const { value, problems } = await question({ signal: asking.signal, onProgress });
  if (!asking.signal.aborted) work.value = { ...base, draft: value ?? base.draft, problems };
}

export function pair(round: number, way: PairingWay): Promise<void> {
  const { id, event } = current.value;
  return run({ id, asked: event, round }, (options) => ask("swiss.pair", { event, way }, options));
}

/** Opens a round that is already paired for changes by hand. */
export function reopen(round: number): void {
  const { id, event } = current.value;
  discard();
  work.value = { id, asked: event, round, draft: { event, round, warnings: [] } };
}

export async function arrange(seating: Seating): Promise<void> {
  const held = pairing.value;
  if (!held?.draft || held.running) return;
  const { event, round } = held.draft;
  await run(held, (options) => ask("swiss.arrange", { event, round, ...seating }, options));
}

export function confirm(): void {
  const held = pairing.value;
  if (!held?.draft || held.running) return;
  edit(confirmRound(held.asked, held.draft.event, held.round));
  discard();
}

let isLoaded = false;

/** Fetches the pairing engine ahead of the first round, while there may still be a network. */
export async function loadPairing(): Promise<void> {
  if (isLoaded) return;
  isLoaded = true;
  isLoaded = !(await ask("swiss.load", {})).problems;
}
