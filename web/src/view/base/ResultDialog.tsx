import type { ComponentChildren } from "preact";
import { type Meeting, resultOf } from "../../document/games";
import type { EventDocument, Result } from "../../document/types";
import { controls } from "./controlMessages";
import { Dialog } from "./Dialog";
import { playerNames, resultText, scoreText } from "./labels";
import { Notice } from "./Notice";
import { shortened } from "./shortened";

/** Two to a row, which leaves room for a long name. The draw has a row of its own. */
const CHOICES: Result[] = [
  "1-0",
  "0-1",
  "1/2-1/2",
  "+/-",
  "-/+",
  "-/-",
  "0-0",
  "1/2-0",
  "0-1/2",
  "annulled",
  "*",
];

interface ResultDialogProps {
  event: EventDocument;
  meeting: Meeting;
  /** The side of `meeting.first` comes first. */
  onPick: (result: Result) => void;
  onClose: () => void;
  actions?: ComponentChildren;
}

/** Every result that a game can have. */
export default function ResultDialog({ event, meeting, onPick, onClose, actions }: ResultDialogProps) {
  const names = playerNames(shortened(event));
  const [first, second] = [names.get(meeting.first), names.get(meeting.second)];
  const present = resultOf(event, meeting);
  const withdrawn = event.players.find(
    ({ id, withdrawn }) => withdrawn && [meeting.first, meeting.second].includes(id),
  );
  return (
    <Dialog title={`${first} — ${second}`} onClose={onClose} actions={actions}>
      {withdrawn && event.regulations.system !== "swiss" && (
        <Notice kind="warning">{controls().withdrew(names.get(withdrawn.id) ?? "")}</Notice>
      )}
      <div class="result-choices">
        {CHOICES.map((result) => (
          <button
            key={result}
            type="button"
            class={result === "1/2-1/2" ? "button draw" : "button"}
            autofocus={result === present}
            aria-pressed={result === present}
            onClick={() => {
              onPick(result);
              onClose();
            }}
          >
            <b>{scoreText(result)}</b> <small>{resultText(result, first, second)}</small>
          </button>
        ))}
      </div>
    </Dialog>
  );
}
