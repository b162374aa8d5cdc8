import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { Button, type ButtonProps } from "./Button";
import { openSheet } from "./sheets";
import { RESULT_BUTTONS } from "./toast";

export interface MenuItem {
  label: string;
  hint?: string;
  onSelect: () => void;
}

interface MenuProps extends Pick<ButtonProps, "icon" | "label" | "kind"> {
  items: MenuItem[];
  startsOpen?: boolean;
  /** The text of the button. */
  children?: ComponentChildren;
}

const EDGE_PX = 8;
const PRESSES = ["pointerdown", "click"];

export function Menu({ items, startsOpen = false, children, ...button }: MenuProps) {
  const [isOpen, setOpen] = useState(startsOpen);
  const root = useRef<HTMLDivElement>(null);
  const list = useRef<HTMLDivElement>(null);

  useLayoutEffect(() => {
    if (!list.current) return;
    const overhang = list.current.getBoundingClientRect().right + EDGE_PX - document.body.clientWidth;
    list.current.style.left = `${Math.min(0, -overhang)}px`;
    list.current.querySelector("button")?.focus();
    list.current.scrollIntoView({ block: "nearest" });
    function closeOutside(press: Event) {
      const target = press.target as Element;
      if (root.current?.contains(target)) return;
      // The tap that puts the menu away records no result.
      if (target.closest(RESULT_BUTTONS)) {
        if (press.type !== "click") return;
        press.stopPropagation();
      }
      setOpen(false);
    }
    const leaveSheets = openSheet({ close, step: () => {} });
    for (const type of PRESSES) addEventListener(type, closeOutside, true);
    return () => {
      leaveSheets();
      for (const type of PRESSES) removeEventListener(type, closeOutside, true);
    };
  }, [isOpen]);

  function close() {
    root.current?.querySelector("button")?.focus();
    setOpen(false);
  }

  function onKeyDown(press: KeyboardEvent) {
    const buttons = [...(list.current?.querySelectorAll("button") ?? [])];
    const at = buttons.indexOf(press.target as HTMLButtonElement);
    const next = { ArrowDown: at + 1, ArrowUp: at - 1, Home: 0, End: -1 }[press.key];
    if (next !== undefined) buttons.at(next % buttons.length)?.focus();
    if (press.key === "Escape" || press.key === "Tab") close();
    if (next !== undefined || press.key === "Escape") press.preventDefault();
  }

  return (
    <div class="menu" ref={root}>
      <Button {...button} aria-haspopup="menu" aria-expanded={isOpen} onClick={() => setOpen(!isOpen)}>
        {children}
      </Button>
      {isOpen && (
        <div role="menu" ref={list} onKeyDown={onKeyDown}>
          {items.map(({ label, hint, onSelect }) => (
            <button
              key={label}
              type="button"
              role="menuitem"
              onClick={() => {
                close();
                onSelect();
              }}
            >
              {label}
              {hint && <small>{hint}</small>}
            </button>
          ))}
        </div>
      )}
    </div>
  );
}
