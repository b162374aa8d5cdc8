import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { common } from "../base/messages";
import "./rounds.css";

/** The controls that stay above a round's boards. Another round is shown from its first board. */
export function RoundPicker({ round, children }: { round: number; children: ComponentChildren }) {
  const start = useRef<HTMLHeadingElement>(null);
  useLayoutEffect(() => void start.current?.scrollIntoView({ block: "nearest" }), [round]);
  return (
    <>
      <h2 ref={start} class="visually-hidden round-start">
        {common().round(round)}
      </h2>
      <div class="round-picker">{children}</div>
    </>
  );
}
