import type { ComponentChildren } from "preact";
import { Button } from "../base/Button";
import { Dialog } from "../base/Dialog";
import { opening } from "./incoming";
import { text } from "./messages";

export function close(): void {
  opening.value = null;
}

interface StepProps {
  title: string;
  wide?: boolean | undefined;
  action?: { label: string; run: () => void } | undefined;
  children: ComponentChildren;
}

/** The dialog once a file is given: Back leads to the choice of another. */
export function Step({ title, wide, action, children }: StepProps) {
  return (
    <Dialog
      title={title}
      wide={wide}
      onClose={close}
      actions={
        <div class="step-actions">
          <Button onClick={() => (opening.value = {})}>{text().back}</Button>
          {action && (
            <Button kind="primary" onClick={action.run}>
              {action.label}
            </Button>
          )}
        </div>
      }
    >
      {children}
    </Dialog>
  );
}
