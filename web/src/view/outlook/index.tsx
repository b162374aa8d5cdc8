import { useMemo, useState } from "preact/hooks";
import type { EventDocument } from "../../document/types";
import type { Standings } from "../../engine/operations/ranking";
import { engineStatus } from "../../sync/answers";
import { current } from "../../sync/store";
import { Button } from "../base/Button";
import { lazy } from "../base/lazy";
import { text } from "./messages";

const Panel = lazy(() => import("./Panel"));
const UNASKED_UP_TO_PLAYERS = 40;

/** One line until it is asked for, or until no more than a round is left. */
export default function Outlook({ event, standings }: { event: EventDocument; standings: Standings }) {
  const [choice, setChoice] = useState<boolean>();
  const players = standings.rows.length;
  // Someone who is typing in a finished table is not made to wait for the engine, nor surprised by its arrival.
  const mayOpen = useMemo(
    () => standings.lastRound !== null || !current.peek().log.length || engineStatus.peek() === "ready",
    [event],
  );
  const isLastRound = mayOpen && 2 * standings.openGames <= players;
  const isOpen = choice ?? (isLastRound && players <= UNASKED_UP_TO_PLAYERS);
  const t = text();
  return (
    <section class="card stack outlook no-print" aria-label={t.title}>
      <div class="row spread" style={{ flexWrap: "nowrap" }}>
        <h2>{t.title}</h2>
        <Button style={{ flex: "none" }} aria-expanded={isOpen} onClick={() => setChoice(!isOpen)}>
          {isOpen ? t.hide : t.show}
        </Button>
      </div>
      {isOpen && <Panel event={event} />}
    </section>
  );
}
