import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { afterPaint } from "../base/afterPaint";

/**
 * While it is out of sight, a change in it is laid out one frame late, and so does not delay what is in
 * sight. Skipping it for good would blank it in a long screenshot.
 */
export function SeenFirst({ children }: { children: ComponentChildren }) {
  const box = useRef<HTMLDivElement>(null);
  const isDrawn = useRef(false);
  useLayoutEffect(() => {
    box.current?.classList.toggle("changed", isDrawn.current);
    return afterPaint(() => {
      isDrawn.current = true;
      box.current?.classList.remove("changed");
    });
  });
  return (
    <div ref={box} class="seen-first">
      {children}
    </div>
  );
}
