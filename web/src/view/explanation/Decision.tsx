import { useState } from "preact/hooks";
import { decide, dropDecision, type Intent } from "../../document/edits";
import type { PlayerId, Decision as Recorded, Tie } from "../../document/types";
import { engineStatus } from "../../sync/answers";
import { edit, useCompetitors } from "../../sync/store";
import { Button } from "../base/Button";
import { Dialog } from "../base/Dialog";
import { optionsOf, Select } from "../base/Field";
import { playerNames } from "../base/labels";
import { EngineTrouble } from "../base/Notice";
import { toastWithUndo } from "../base/toast";
import { text } from "./messages";
import "./explanation.css";

interface DecisionProps {
  players: PlayerId[];
  /** The index of the decision that is already recorded for these players. */
  decision: number | null;
  /** The decision will apply to this tie alone. */
  tie: Tie;
  onClose: () => void;
}

/** Records how a play-off or lots ordered players whom the tie-breaks left level. */
export default function Decision({ players, decision, tie, onClose }: DecisionProps) {
  const event = useCompetitors();
  const old = decision === null ? undefined : event.decisions?.[decision];
  const [kind, setKind] = useState<Recorded["kind"]>(old?.kind ?? "play-off");
  // Everybody starts level, so that the order of entry can never decide.
  const [positions, setPositions] = useState(() =>
    players.map((id) => Math.max(0, old?.order.findIndex((part) => part.includes(id)) ?? 0)),
  );
  const order = players
    .map((_, position) => players.filter((_, index) => positions[index] === position))
    .filter((part) => part.length > 0);
  // Only the engine ranks a table with a decision, so without it the standings would vanish.
  const lacksEngine = ["failed", "unsupported"].includes(engineStatus.value);
  const names = playerNames(event);
  const t = text();

  function finish(intent: Intent, message: string) {
    edit(intent);
    onClose();
    toastWithUndo(message);
  }

  return (
    <Dialog
      title={t.decision}
      onClose={onClose}
      actions={
        <>
          {old && (
            <Button kind="danger" onClick={() => finish(dropDecision(old), t.removed)}>
              {t.remove}
            </Button>
          )}
          <Button
            kind="primary"
            disabled={order.length < 2 || lacksEngine}
            onClick={() => finish(decide({ kind, order, ties: [tie] }, old), t.recorded)}
          >
            {t.record}
          </Button>
        </>
      }
    >
      <EngineTrouble />
      <Select label={t.how} value={kind} options={optionsOf(t.kinds)} onChange={setKind} />
      <p class="muted">{t.order}</p>
      {players.map((id, index) => (
        <label key={id} class="order-line">
          {names.get(id)}
          <select
            class="input"
            value={positions[index]}
            onChange={({ currentTarget }) =>
              setPositions(positions.map((old, at) => (at === index ? Number(currentTarget.value) : old)))
            }
          >
            {players.map((_, position) => (
              <option key={position} value={position}>
                {position + 1}
              </option>
            ))}
          </select>
        </label>
      ))}
    </Dialog>
  );
}
