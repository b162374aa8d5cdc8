import { options } from "preact";
import { engineStatus } from "../../sync/answers";
import { standings } from "../../sync/standings";

const LONGEST_WAIT_MS = 20;

/**
 * Lets a result and its standings share one redraw when the engine is quick. A frame for the result alone
 * would keep the page busy just as the standings arrive.
 */
export function redrawWithStandings(): void {
  let waitedFor: unknown;
  options.debounceRendering = (redraw) =>
    queueMicrotask(() => {
      const asked = standings.value;
      if (!asked.pending || asked === waitedFor || engineStatus.value !== "ready") return redraw();
      waitedFor = asked;
      const timer = setTimeout(proceed, LONGEST_WAIT_MS);
      const unsubscribe = standings.subscribe((latest) => latest !== asked && proceed());
      function proceed() {
        clearTimeout(timer);
        unsubscribe();
        queueMicrotask(redraw);
      }
    });
}
