import { useState } from "preact/hooks";
import type { EventDocument } from "../../document/types";
import { Button } from "../base/Button";
import { downloadEvent } from "../base/download";
import { common } from "../base/messages";

/** Stands in for the menu until it is pressed. If the menu cannot be fetched, the event file is saved anyway. */
export function SaveButton({ event }: { event: EventDocument }) {
  const [loaded, setLoaded] = useState<typeof import(".") | null>(null);
  if (loaded) return <loaded.default event={event} startsOpen />;
  return (
    <Button
      icon="save"
      aria-haspopup="menu"
      onClick={() => import(".").then(setLoaded, () => downloadEvent(event))}
    >
      {common().save}
    </Button>
  );
}
