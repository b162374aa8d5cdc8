import { signal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { downloaded } from "../../engine/progress";
import type { Message } from "../../engine/protocol";
import { ENGINE_ERROR, engine, engineStatus } from "../../sync/answers";
import { Button } from "./Button";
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

/** How many views are saying that they wait. */
export const waitsShown = signal(0);

/** Why the engine will not answer, if it will not. */
export function EngineTrouble() {
  const t = common();
  if (engineStatus.value === "unsupported") return <Notice kind="warning">{t.engineUnsupported}</Notice>;
  if (engineStatus.value !== "failed") return null;
  return (
    <Notice kind="error" actions={<Button onClick={engine.retry}>{t.retry}</Button>}>
      {t.engineFailed}
    </Notice>
  );
}

/** Quiet progress of the engine's work, and before that of its download. Without `share` it does not say how far. */
export function Waiting({ text, share }: { text?: string; share?: number | undefined }) {
  useLayoutEffect(() => {
    waitsShown.value++;
    return () => void waitsShown.value--;
  }, []);
  if (["failed", "unsupported"].includes(engineStatus.value)) return <EngineTrouble />;
  const t = common();
  const isFetching = downloaded.value !== null;
  const label = isFetching ? t.downloading : (text ?? t.calculating);
  return (
    <div class="waiting" role="status">
      <span>{label}</span>
      <progress aria-label={label} value={downloaded.value ?? share} />
    </div>
  );
}
