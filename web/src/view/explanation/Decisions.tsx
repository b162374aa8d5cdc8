import { dropDecision } from "../../document/edits";
import type { Decision, EventDocument } from "../../document/types";
import type { Standings } from "../../engine/operations/ranking";
import { edit } from "../../sync/store";
import { Button } from "../base/Button";
import { playerNames } from "../base/labels";
import { Card } from "../base/parts";
import { toastWithUndo } from "../base/toast";
import { text } from "./messages";
import "./explanation.css";

/** Every play-off and drawing of lots, and whether it applies. `standings` are those of `event`. */
export default function Decisions({ event, standings }: { event: EventDocument; standings: Standings }) {
  const names = new Map([
    ...playerNames(event),
    ...standings.rows.map(({ id, name }) => [id, name] as const),
  ]);
  const t = text();

  function remove(decision: Decision, applies: boolean) {
    if (edit(dropDecision(decision))) toastWithUndo(applies ? t.removed : t.dropped);
  }

  return (
    <Card title={t.decisions}>
      <ul class="plain-list decisions">
        {event.decisions?.map((decision, index) => {
          const applies = standings.decisions[index]?.applies ?? false;
          const places = decision.ties?.map(({ place, players }) => `${place}–${place + players.length - 1}`);
          const order = decision.order.map(
            (part, at) => `${at + 1}. ${part.map((id) => names.get(id)).join(" = ")}`,
          );
          return (
            <li key={order.join() + index}>
              <div>
                <p>
                  <b>{t.kinds[decision.kind]}</b>
                  {places?.length ? `, ${t.forPlaces(places.join(", "))}` : ""}{" "}
                  <span class={applies ? "badge good" : "badge"}>{applies ? t.applies : t.stale}</span>
                </p>
                <p>{order.join("; ")}</p>
                {!applies && <small>{t.whyStale}</small>}
              </div>
              <Button class="no-print" onClick={() => remove(decision, applies)}>
                {t.remove}
              </Button>
            </li>
          );
        })}
      </ul>
    </Card>
  );
}
