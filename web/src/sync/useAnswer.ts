/** A view's question to the engine. An answer to one that has since changed is never taken for the present one. */

import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import type { Answer, Operation, Operations } from "../engine/protocol";
import { type Asked, ask, atOnce, engineStatus } from "./answers";
import { wording } from "./language";
import { current } from "./store";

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
