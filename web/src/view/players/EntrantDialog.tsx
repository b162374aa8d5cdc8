import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { movePlayer, removePlayer } from "../../document/edits/players";
import { playersWithResults } from "../../document/entrants";
import { hasPlayBegun } from "../../document/event";
import { MIN_PLAYERS } from "../../document/shape";
import type { EventDocument, Player } from "../../document/types";
import { reshape } from "../../sync/reschedule";
import { Button } from "../base/Button";
import { Dialog } from "../base/Dialog";
import { Select } from "../base/Field";
import { playerName } from "../base/labels";
import { lazy } from "../base/lazy";
import { toastWithUndo } from "../base/toast";
import { WithdrawButton } from "../explanation/WithdrawButton";
import { text } from "./messages";

const Withdrawal = lazy(() => import("../explanation/Withdrawal"));

interface EntrantProps {
  event: EventDocument;
  /** A player, or in the view of a team event a team. */
  entrant: Player;
}

interface DialogProps extends EntrantProps {
  onClose: () => void;
  onDone?: () => void;
  children: ComponentChildren;
}

/** The frame around an entrant's fields, with the ways out of the event. */
export function EntrantDialog({ event, entrant, onClose, onDone = onClose, children }: DialogProps) {
  const [isWithdrawing, setWithdrawing] = useState(false);
  const { id } = entrant;
  if (isWithdrawing) return <Withdrawal player={id} onClose={onClose} />;
  // Nothing replaces a Swiss game: the opponents would lose their points.
  const mustStay = event.regulations.system === "swiss" && playersWithResults(event).has(id);
  const t = text();

  async function remove() {
    onClose();
    toastWithUndo(`${t.removed} ${await reshape(removePlayer(id))}`);
  }

  const actions = (
    <>
      <WithdrawButton player={entrant} onAsk={() => setWithdrawing(true)} />
      {event.players.length > MIN_PLAYERS && !mustStay && (
        <Button kind="danger" onClick={remove}>
          {t.remove}
        </Button>
      )}
      <Button kind="primary" onClick={onDone}>
        {t.done}
      </Button>
    </>
  );
  return (
    <Dialog title={playerName(entrant, event.players.indexOf(entrant))} onClose={onClose} actions={actions}>
      {children}
      {hasPlayBegun(event) && !mustStay && <small>{t.withdrawOrRemove}</small>}
    </Dialog>
  );
}

/** Until play has begun. */
export const StartNumber = ({ event, entrant }: EntrantProps) =>
  hasPlayBegun(event) ? null : (
    <Select
      label={text().fields.number}
      value={String(event.players.indexOf(entrant))}
      options={event.players.map((_, row) => [String(row), String(row + 1)])}
      onChange={(row) => reshape(movePlayer(entrant.id, Number(row)))}
    />
  );
