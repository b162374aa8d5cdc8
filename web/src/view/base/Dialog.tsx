import type { ComponentChildren } from "preact";
import { useId, useLayoutEffect, useRef } from "preact/hooks";
import type { Direction } from "../../document/undo";
import { steps } from "../../sync/store";
import { Button } from "./Button";
import { common } from "./messages";
import { openSheet } from "./sheets";
import { stepOrExplain } from "./toast";

interface DialogProps {
  title: string;
  onClose: () => void;
  wide?: boolean;
  /** Buttons that stay in view under the content. */
  actions?: ComponentChildren;
  /** For a dialog with an undo of its own. Otherwise the undo keys reach only the edits made while it is open. */
  onStep?: (direction: Direction) => void;
  children: ComponentChildren;
}

/** What had the focus before the last dialog. One that takes the place of another inherits it. */
let lastOpener: HTMLElement | null = null;

/** Open for as long as it is rendered. On a phone it is a sheet at the bottom of the screen. */
export function Dialog({ title, onClose, wide, actions, onStep, children }: DialogProps) {
  const element = useRef<HTMLDialogElement>(null);
  const titleId = useId();
  const latest = useRef({ onClose, onStep });
  latest.current = { onClose, onStep };
  useLayoutEffect(() => {
    const { undo, redo } = steps();
    const earlier = new Set([...undo, ...redo]);
    function stepWithin(direction: Direction) {
      const next = steps()[direction].at(-1);
      if (next && !earlier.has(next)) stepOrExplain(direction);
    }
    return openSheet({
      close: () => latest.current.onClose(),
      step: (direction) => (latest.current.onStep ?? stepWithin)(direction),
    });
  }, []);
  useLayoutEffect(() => {
    if (document.activeElement !== document.body) lastOpener = document.activeElement as HTMLElement | null;
    const opener = lastOpener;
    element.current?.showModal();
    // The opener is inert until the dialog has left the document.
    return () => queueMicrotask(() => opener?.focus({ preventScroll: true }));
  }, []);

  /** A stray tap must not throw away what was typed, or a choice that waits for its button. */
  function closeFromOutside({ target }: MouseEvent) {
    if (target === element.current && !element.current?.querySelector("input, textarea, footer .primary"))
      onClose();
  }

  return (
    <dialog
      ref={element}
      class={wide ? "dialog wide" : "dialog"}
      aria-labelledby={titleId}
      onClose={onClose}
      onMouseDown={closeFromOutside}
    >
      <header>
        <h2 id={titleId}>{title}</h2>
        <Button kind="quiet" icon="close" label={common().close} onClick={onClose} />
      </header>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: long content must scroll by keyboard */}
      <div class="dialog-body stack" tabIndex={0}>
        {children}
      </div>
      {actions && <footer class="row">{actions}</footer>}
    </dialog>
  );
}
