import { useLayoutEffect, useRef } from "preact/hooks";
import { isPhone } from "../base/screen";

const TRIAL_PX = 20;
/** Type does not scale quite evenly. */
const SLACK = 0.98;
/** Plainest first: side by side, with a board on two lines, and one above the other. */
const LAYOUTS = ["flat", "stacked", "column"];
const WORTH_A_CHANGE = 1.08;

function enlarge(stage: HTMLElement): void {
  const content = stage.firstElementChild as HTMLElement;
  content.style.fontSize = "";
  if (isPhone.peek()) return;
  const room = stage.getBoundingClientRect();

  function largestSize(layout: string, trial: number): number {
    content.dataset.layout = layout;
    content.style.fontSize = `${trial}px`;
    const { width, height } = content.getBoundingClientRect();
    return trial * Math.min(room.width / width, room.height / height);
  }

  content.toggleAttribute("data-measured", true);
  const best = LAYOUTS.map((layout) => ({ layout, size: largestSize(layout, TRIAL_PX) })).reduce(
    (kept, next) => (next.size > kept.size * WORTH_A_CHANGE ? next : kept),
  );
  content.style.fontSize = `${largestSize(best.layout, best.size) * SLACK}px`;
  content.toggleAttribute("data-measured", false);
}

/** Gives the element's child the largest type in which it fits, after every redraw and resize. */
export function useFit() {
  const stage = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => void (stage.current && enlarge(stage.current)));
  useLayoutEffect(() => {
    const watcher = new ResizeObserver(() => stage.current && enlarge(stage.current));
    if (stage.current) watcher.observe(stage.current);
    return () => watcher.disconnect();
  }, []);
  return stage;
}
