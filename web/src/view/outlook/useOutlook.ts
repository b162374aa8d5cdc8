import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { EventDocument } from "../../document/types";
import type { Answer } from "../../engine/protocol";
import { ask } from "../../sync/answers";
import { language } from "../../sync/language";

/** Results are often entered in a burst, and only the last table is worth a search. */
const PAUSE_MS = 700;
/** The first search is short enough to be dropped without restarting Python. */
const BUDGETS = [1, 15];
const LONG_BUDGETS = [120];

interface Search {
  /** While the next search runs, these are about an earlier table or goal. */
  found?: Answer<"outlook.search"> & { event: EventDocument; top: number };
  isRunning: boolean;
  share?: number;
}

/** Searches in the engine's second worker, again whenever the event, the goal or the language changes. */
export function useOutlook(event: EventDocument, top: number) {
  const [search, setSearch] = useState<Search>({ isRunning: true });
  const running = useRef<AbortController>(null);
  const update = (change: Partial<Search>) => setSearch((earlier) => ({ ...earlier, ...change }));

  async function run(budgets: number[]) {
    running.current?.abort();
    running.current = new AbortController();
    const { signal } = running.current;
    update({ isRunning: true, share: 0 });
    await new Promise((resolve) => setTimeout(resolve, PAUSE_MS));
    for (const seconds of budgets) {
      if (signal.aborted) return;
      const onProgress = (share: number) => signal.aborted || update({ share });
      const answer = await ask("outlook.search", { event, top, seconds }, { signal, onProgress });
      if (signal.aborted) return;
      update({ found: { ...answer, event, top } });
      if (!answer.value?.cutShort) break;
    }
    update({ isRunning: false });
  }

  useLayoutEffect(() => {
    void run(BUDGETS);
    return () => running.current?.abort();
  }, [event, top, language.value]);

  return {
    ...search,
    isCurrent: search.found?.event === event && search.found.top === top,
    searchLonger: () => run(LONG_BUDGETS),
    stop() {
      running.current?.abort();
      update({ isRunning: false });
    },
  };
}
