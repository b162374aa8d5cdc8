import { signal } from "@preact/signals";
import { useLayoutEffect, useRef } from "preact/hooks";
import { current, step, steps } from "../../sync/store";
import { Button } from "./Button";
import { controls } from "./controlMessages";
import { common } from "./messages";

interface Toast {
  text: string;
  action?: { label: string; run: () => void } | undefined;
}

const SHORTEST_MS = 7000;
const MS_PER_LETTER = 70;
const SHORT_LETTERS = 60;
const shown = signal<Toast | null>(null);

function hide(entry: Toast | null): void {
  if (shown.value === entry) shown.value = null;
}

export function toast(text: string, action?: Toast["action"]): void {
  const entry = { text, action };
  shown.value = entry;
  setTimeout(() => hide(entry), Math.max(SHORTEST_MS, text.length * MS_PER_LETTER));
}

export function stepOrExplain(direction: "undo" | "redo"): void {
  if (!step(direction)) toast(common().undoRefused);
}

/** Call it after an edit. The next edit hides it, so that it cannot undo the wrong one. */
export function toastWithUndo(text: string): void {
  toast(text, { label: common().undo, run: () => stepOrExplain("undo") });
  const entry = shown.value;
  const offered = steps().undo.at(-1);
  const stop = current.subscribe(() => {
    if (steps().undo.at(-1) === offered) return;
    hide(entry);
    stop();
  });
}

/** What records a result with one tap. */
export const RESULT_BUTTONS = "[data-cell], .results button";

const boxOf = (element: Element) => element.getBoundingClientRect();

/**
 * Lifts the toast to the lowest place where it covers no result button. A screen always has one: a round's
 * picker stays above its boards, and a crosstable's frame is shorter than the screen.
 */
function keepClear(element: HTMLElement): void {
  element.style.transform = "";
  const { bottom, height, left, right } = boxOf(element);
  const picker = document.querySelector(".round-picker");
  const hiddenAbove = picker ? boxOf(picker).bottom : 0;
  const inView = [...document.querySelectorAll(RESULT_BUTTONS)].flatMap((button) => {
    const [box, frame] = [boxOf(button), boxOf(button.closest(".crosstable-frame") ?? button)];
    const [from, to] = [Math.max(box.top, frame.top, hiddenAbove), Math.min(box.bottom, frame.bottom)];
    return from < to && box.left < right && box.right > left ? { from, to } : [];
  });
  let edge = bottom;
  for (const { from, to } of inView.sort((one, other) => other.from - one.from))
    if (from < edge && to > edge - height) edge = from;
  // Between two boards it would hide their names.
  if (edge < bottom && hiddenAbove >= height) edge = hiddenAbove;
  element.style.transform = `translateY(${Math.max(edge, height) - bottom}px)`;
}

export function Toasts() {
  return (
    <div class="toasts" role="status">
      {shown.value && <Shown entry={shown.value} />}
    </div>
  );
}

function Shown({ entry }: { entry: Toast }) {
  const element = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const place = () => element.current && keepClear(element.current);
    const watcher = new MutationObserver(place);
    watcher.observe(document.body, { childList: true, subtree: true });
    addEventListener("scrollend", place);
    place();
    return () => {
      watcher.disconnect();
      removeEventListener("scrollend", place);
    };
  }, [entry]);
  function act() {
    hide(entry);
    entry.action?.run();
  }
  return (
    <div class={entry.action && entry.text.length > SHORT_LETTERS ? "toast long" : "toast"} ref={element}>
      <span>{entry.text}</span>
      {entry.action && <Button onClick={act}>{entry.action.label}</Button>}
      <Button kind="quiet" icon="close" label={controls().dismiss} onClick={() => hide(entry)} />
    </div>
  );
}
