import { useRef, useState } from "preact/hooks";
import { Refusal, TOO_NEW } from "../../sync/host/client";
import { Notice } from "../base/Notice";
import { text } from "./messages";

export function failureText(error: unknown): string {
  if (!(error instanceof Refusal)) return text().unreachable;
  return error.code === TOO_NEW ? text().tooNew : error.message;
}

/** One request to the host at a time, so that a double tap asks once. */
export function useRequest() {
  const [state, setState] = useState<{ isBusy?: boolean; error?: unknown }>({});
  const isRunning = useRef(false);
  async function run(work: () => Promise<unknown>): Promise<void> {
    if (isRunning.current) return;
    isRunning.current = true;
    setState({ isBusy: true });
    setState(
      await work().then(
        () => ({}),
        (error: unknown) => ({ error }),
      ),
    );
    isRunning.current = false;
  }
  const failure = state.error ? <Notice kind="error">{failureText(state.error)}</Notice> : null;
  return { run, failure, isBusy: Boolean(state.isBusy) };
}
