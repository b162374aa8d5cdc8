import { signal } from "@preact/signals";
import { current, step } from "../../sync/store";
import { Button } from "./Button";
import { common } from "./messages";

interface Toast {
  text: string;
  action?: { label: string; run: () => void } | undefined;
}

const SHORTEST_MS = 7000;
const MS_PER_LETTER = 70;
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
  const offeredFor = current.value;
  const stop = current.subscribe((latest) => {
    if (latest === offeredFor) return;
    hide(entry);
    stop();
  });
}

export function Toasts() {
  const entry = shown.value;
  function act() {
    shown.value = null;
    entry?.action?.run();
  }
  return (
    <div class="toasts" role="status">
      {entry && (
        <div class="toast">
          <span>{entry.text}</span>
          {entry.action && <Button onClick={act}>{entry.action.label}</Button>}
        </div>
      )}
    </div>
  );
}
