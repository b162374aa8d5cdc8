/** Asking the engine. An answer to a question that has since changed is never shown. */

import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { createEngine } from "../engine/client";
import type { Answer, Args, CallOptions, Message, Operation, Operations, Value } from "../engine/protocol";
import { language } from "./language";
import { current } from "./store";

export const engine = createEngine();

export const engineStatus = engine.status;

export const ENGINE_ERROR = "engine-error";

/** Never rejects: a failure or an abort is answered as a problem with the code ENGINE_ERROR. */
export function ask<O extends Operation>(
  operation: O,
  args: Operations[O]["args"],
  options?: CallOptions,
): Promise<Answer<O>> {
  return engine
    .call(operation, { ...args, lang: language.value } as Args<O>, options)
    .catch((error: unknown) => ({ problems: [{ code: ENGINE_ERROR, text: String(error) }] }));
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
    language.value,
    engineStatus.value === "failed",
    args && Object.entries(args),
  ];
  const held = useRef(latest);
  if (!isSameArgument(held.current, latest)) held.current = latest;
  const question = held.current;
  const [last, setLast] = useState<{ question: unknown; id: string; answer: Answer<O> }>();

  useLayoutEffect(() => {
    if (!args) return;
    const asking = new AbortController();
    void ask(operation, args, { signal: asking.signal }).then((answer) => {
      if (!asking.signal.aborted) setLast({ question, id, answer });
    });
    return () => asking.abort();
  }, [question]);

  const answer = args && last?.id === id ? last.answer : undefined;
  return { value: answer?.value, problems: answer?.problems, pending: !!args && last?.question !== question };
}
