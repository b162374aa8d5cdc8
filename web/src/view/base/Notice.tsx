import type { ComponentChildren } from "preact";
import type { Message } from "../../engine/protocol";
import { ENGINE_ERROR } from "../../sync/answers";
import { common } from "./messages";

type Kind = "info" | "warning" | "error";

interface NoticeProps {
  kind?: Kind;
  actions?: ComponentChildren;
  children: ComponentChildren;
}

export function Notice({ kind = "info", actions, children }: NoticeProps) {
  return (
    <div class={`notice ${kind}`} role={kind === "error" ? "alert" : "status"}>
      <div>{children}</div>
      {actions && <div class="row">{actions}</div>}
    </div>
  );
}

/** The engine's problems or warnings. Renders nothing if there are none. */
export function Messages({ messages, kind = "error" }: { messages: Message[] | undefined; kind?: Kind }) {
  if (!messages?.length) return null;
  return (
    <Notice kind={kind}>
      {messages.map(({ code, text }, index) => (
        <p key={index}>{code === ENGINE_ERROR ? `${common().engineError} (${text})` : text}</p>
      ))}
    </Notice>
  );
}

/** Quiet progress. Without `share` it does not say how far the work is. */
export function Waiting({
  text = common().calculating,
  share,
}: {
  text?: string;
  share?: number | undefined;
}) {
  return (
    <div class="waiting" role="status">
      <span>{text}</span>
      <progress aria-label={text} value={share} />
    </div>
  );
}
