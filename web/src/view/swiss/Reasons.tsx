import type { EventDocument, PlayerId } from "../../document/types";
import { useAnswer } from "../../sync/useAnswer";
import { Dialog } from "../base/Dialog";
import { playerNames } from "../base/labels";
import { Lines, Pending } from "../base/parts";
import { text } from "./messages";
import "./swiss.css";

interface ReasonsProps {
  event: EventDocument;
  round: number;
  players: PlayerId[];
}

/** Why these players have their board or their bye. */
export function PairingReasons({ event, round, players }: ReasonsProps) {
  const answer = useAnswer("swiss.reasons", { event, round, players });
  const names = playerNames(event);
  return (
    <>
      <Pending {...answer} />
      {answer.value?.map((lines, seat) => (
        <div key={seat} class="pairing-reasons">
          {players.length > 1 && <h3>{names.get(players[seat] ?? 0)}</h3>}
          <Lines lines={lines} />
        </div>
      ))}
    </>
  );
}

export default function WhyDialog({ onClose, ...asked }: ReasonsProps & { onClose: () => void }) {
  return (
    <Dialog title={text().why} onClose={onClose}>
      <PairingReasons {...asked} />
    </Dialog>
  );
}
