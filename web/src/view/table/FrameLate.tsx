import type { ComponentChildren } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { afterPaint } from "../base/afterPaint";

/** Follows a frame behind, so that it never delays the standings. */
export function FrameLate({ children }: { children: ComponentChildren }) {
  const [shown, setShown] = useState(children);
  useLayoutEffect(() => afterPaint(() => setShown(children)), [children]);
  return shown;
}
