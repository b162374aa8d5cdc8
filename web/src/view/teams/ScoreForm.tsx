import { useState } from "preact/hooks";
import { boardCount, matchTotal, readScore, worthOf } from "../../document/teams/points";
import type { EventDocument } from "../../document/types";
import { Button } from "../base/Button";
import { Field } from "../base/Field";
import { pointsText } from "../base/labels";
import { toastWithUndo } from "../base/toast";
import { text } from "./messages";

const MOST_BUTTONS = 21;

type Score = [number, number];

export const shown = (score: number[]): string => score.map(pointsText).join(" : ");

/** With a result on every board. None where a win is not worth two draws, or where they are too many. */
function fullScores(view: EventDocument): Score[] {
  const { win, draw, loss } = worthOf(view.regulations.scoring);
  const count = 2 * boardCount(view) + 1;
  if (win !== 2 * draw || loss || count > MOST_BUTTONS) return [];
  return Array.from({ length: count }, (_, draws) => [matchTotal(view) - draws * draw, draws * draw]);
}

interface ScoreFormProps {
  view: EventDocument;
  /** In words. */
  match: string;
  score: number[] | undefined;
  /** The key that opened the dialog. */
  typed: string | undefined;
  hasFocus: boolean;
  onScore: (score: Score) => void;
}

/** A match's score without its boards, typed or picked. */
export function ScoreForm({ view, match, score, typed: start = "", hasFocus, onScore }: ScoreFormProps) {
  const [typed, setTyped] = useState(start);
  const [fault, setFault] = useState("");
  const [total, offered] = [matchTotal(view), fullScores(view)];
  const t = text();

  function type(entered: string) {
    setTyped(entered);
    setFault("");
  }

  function submit(sending: Event) {
    sending.preventDefault();
    const read = readScore(typed, total);
    if (!read) return setFault(t.notAScore);
    const sum = read[0] + read[1];
    if (sum > total) return setFault(t.tooLarge(match, boardCount(view)));
    onScore(read);
    // Both players may have missed a board, but more often a half was not typed.
    if (sum && sum < total && offered.length) toastWithUndo(t.short(shown(read), pointsText(total)));
  }

  return (
    <>
      <form class="score-form" onSubmit={submit}>
        <Field label={t.score}>
          <input
            value={typed}
            placeholder={shown(offered[boardCount(view) - 1] ?? [total, 0])}
            autocomplete="off"
            autofocus={hasFocus}
            aria-invalid={Boolean(fault)}
            onFocus={({ currentTarget }) => currentTarget.setSelectionRange(typed.length, typed.length)}
            onInput={({ currentTarget }) => type(currentTarget.value)}
          />
        </Field>
        <Button kind="primary" onClick={submit}>
          {t.save}
        </Button>
      </form>
      {fault && (
        <p class="fault" role="alert">
          {fault}
        </p>
      )}
      {offered.length > 0 && (
        <div class="scores">
          {offered.map((each) => (
            <Button key={each[0]} aria-pressed={String(score) === String(each)} onClick={() => onScore(each)}>
              {shown(each)}
            </Button>
          ))}
        </div>
      )}
    </>
  );
}
