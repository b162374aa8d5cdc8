/** Asking the engine. An answer to a question that has since changed is never shown. */

import { computed, signal } from "@preact/signals";
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { deferredEngine } from "../engine/deferred";
import { firstAnswer } from "../engine/first-answer";
import type { Answer, Args, CallOptions, Message, Operation, Operations, Value } from "../engine/protocol";
import { wording } from "./language";
import { current } from "./store";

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

function isSameArgument(a: unknown, b: unknown): boolean {
  if (!Array.isArray(a) || !Array.isArray(b)) return a === b;
  return a.length === b.length && a.every((item, index) => isSameArgument(item, b[index]));
}

/** Asks again whenever an argument or the language changes. With null arguments it asks nothing. */
export function useAnswer<O extends Operation>(operation: O, args: Operations[O]["args"] | null): Asked<O> {
  const { id } = current.value;
  const latest = [
    operation,
    id,
    wording.value,
    engineStatus.value === "failed",
    args && Object.entries(args),
  ];
  const held = useRef(latest);
  if (!isSameArgument(held.current, latest)) held.current = latest;
  const question = held.current;
  const [last, setLast] = useState<{ question: unknown; id: string; answer: Answer<O> }>();
  const known = useMemo(() => args && atOnce(operation, args), [question]);

  useLayoutEffect(() => {
    if (!args || known) return;
    const asking = new AbortController();
    void ask(operation, args, { signal: asking.signal }).then((answer) => {
      if (!asking.signal.aborted) setLast({ question, id, answer });
    });
    return () => asking.abort();
  }, [question]);

  const shown = useRef<{ id: string; answer: Answer<O> } | null>(null);
  if (known) shown.current = { id, answer: { value: known } };
  else if (last?.question === question) shown.current = last;
  const answer = args && shown.current?.id === id ? shown.current.answer : undefined;
  return {
    value: answer?.value,
    problems: answer?.problems,
    pending: !!args && !known && last?.question !== question,
  };
}
