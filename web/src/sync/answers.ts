/** Asking the engine. */

import { computed, signal } from "@preact/signals";
import { deferredEngine } from "../engine/deferred";
import { firstAnswer } from "../engine/first-answer";
import type { Answer, Args, CallOptions, Message, Operation, Operations, Value } from "../engine/protocol";
import { wording } from "./language";

/** After the first screen is painted. Under Save-Data never, unless the engine is on the device already. */
const quietMoment = new Promise((resolve) => {
  const { connection, serviceWorker } = navigator as Navigator & { connection?: { saveData?: boolean } };
  if (connection?.saveData && !serviceWorker?.controller) return;
  addEventListener("load", () => requestAnimationFrame(() => setTimeout(resolve)));
});

export const engine = deferredEngine(quietMoment);

export const engineStatus = engine.status;

const unanswered = signal(0);
export const isAwaited = computed(() => unanswered.value > 0);

export const ENGINE_ERROR = "engine-error";

const worded = <O extends Operation>(args: Operations[O]["args"]) =>
  ({ ...args, ...wording.value }) as Args<O>;

/** The answer that needs no engine, if the question has one. */
export const atOnce = <O extends Operation>(
  operation: O,
  args: Operations[O]["args"],
): Value<O> | undefined => firstAnswer(operation, worded<O>(args));

/** Never rejects: a failure or an abort is answered as a problem with the code ENGINE_ERROR. */
export function ask<O extends Operation>(
  operation: O,
  args: Operations[O]["args"],
  options?: CallOptions,
): Promise<Answer<O>> {
  const value = atOnce(operation, args);
  if (value) return Promise.resolve({ value });
  unanswered.value = unanswered.peek() + 1;
  return engine
    .call(operation, worded<O>(args), options)
    .catch((error: unknown) => ({ problems: [{ code: ENGINE_ERROR, text: String(error) }] }))
    .finally(() => unanswered.value--);
}

export interface Asked<O extends Operation> {
  /** While `pending`, this is still the previous answer, so that nothing flickers. */
  value?: Value<O> | undefined;
  problems?: Message[] | undefined;
  pending: boolean;
}
