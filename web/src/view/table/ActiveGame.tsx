import { cyclesOf } from "../../document/event";
import { type Meeting, resultOf } from "../../document/games";
import type { EventDocument, PlayerId } from "../../document/types";
import { Button } from "../base/Button";
import { isTwoPoints, scoreText } from "../base/labels";
import { common } from "../base/messages";
import { text } from "./messages";

interface ActiveGameProps {
  event: EventDocument;
  /** Of every player, as the table shows them. */
  names: string[];
  meeting: Meeting | null;
  onPick: (meeting: Meeting) => void;
}

/** The bar under the crosstable, which names the chosen game and leads to its rarer results. */
export function ActiveGame({ event, names, meeting, onPick }: ActiveGameProps) {
  const hint = isTwoPoints(event) ? text().hint.replace("1 → ½", "2 → 1") : text().hint;
  if (!meeting) return <p class="active-game muted no-print">{hint}</p>;
  const nameOf = (player: PlayerId) => names[event.players.findIndex(({ id }) => id === player)];
  return (
    <div class="active-game chosen no-print">
      <p>
        {nameOf(meeting.first)} — {nameOf(meeting.second)}
        {cyclesOf(event) > 1 && `, ${common().cycle(meeting.cycle ?? 1)}`}{" "}
        <b>{scoreText(resultOf(event, meeting))}</b>
      </p>
      <Button aria-keyshortcuts="Shift+Enter" title="Shift+Enter" onClick={() => onPick(meeting)}>
        {text().otherResult}
      </Button>
    </div>
  );
}
