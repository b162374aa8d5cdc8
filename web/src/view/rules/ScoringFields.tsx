import { useState } from "preact/hooks";
import { blankEvent, withRegulations } from "../../document/event";
import type { Scoring } from "../../document/types";
import { ask } from "../../sync/answers";
import { Field } from "../base/Field";
import { useLastWord } from "../base/inputs";
import { common } from "../base/messages";
import { Notice } from "../base/Notice";
import { readNumber } from "../base/numbers";
import { text } from "./messages";

const USUAL = { win: "1", draw: "0.5", loss: "0" };
const OUTCOMES = ["win", "draw", "loss"] as const;

function readPoints(typed: string): string | null {
  // Nobody scores thousands, so a comma here always starts the decimals.
  const points = /^\d+\/[1-9]\d?$/.test(typed.trim()) ? typed.trim() : readNumber(typed, ",", 3);
  return points && /^\d{1,3}(?!\d)/.test(points) ? points : null;
}

interface ScoringProps {
  scoring: Scoring | undefined;
  onChange: (scoring: Scoring) => void;
}

/** The three are judged together, since the way from one sound scoring to another may pass through an unsound one. */
export function ScoringFields({ scoring, onChange }: ScoringProps) {
  const [typed, setTyped] = useState<Partial<typeof USUAL>>({});
  const [refusal, setRefusal] = useState<string>();
  const noteRefusal = useLastWord();
  const stored = { ...USUAL, ...scoring };
  const shown = (outcome: keyof typeof USUAL) => String(stored[outcome]).replace(".", common().decimalMark);
  const t = text();

  function refuse(reason: string | undefined) {
    const words = reason && `${reason} ${t.scoringStays(OUTCOMES.map(shown).join("–"))}`;
    setRefusal(words);
    noteRefusal(words);
  }

  async function commit(fields: typeof typed) {
    setTyped(fields);
    const entered = Object.entries(fields).map(([outcome, points]) => [outcome, readPoints(points)]);
    if (entered.some(([, points]) => points === null)) return refuse(t.notNumber);
    const wanted = { ...stored, ...Object.fromEntries(entered) };
    const { problems } = await ask("ranking.standings", {
      event: withRegulations(blankEvent(2), { scoring: wanted }),
    });
    refuse(problems?.[0]?.text);
    if (problems) return;
    onChange(wanted);
    setTyped((latest) => (latest === fields ? {} : latest));
  }

  return (
    <>
      <div class="scoring">
        {OUTCOMES.map((outcome) => (
          <Field key={outcome} label={t.outcomes[outcome]}>
            <input
              inputMode="decimal"
              value={typed[outcome] ?? shown(outcome)}
              aria-invalid={Boolean(refusal) && outcome in typed}
              onInput={({ currentTarget }) => setTyped({ ...typed, [outcome]: currentTarget.value })}
              onChange={({ currentTarget }) => commit({ ...typed, [outcome]: currentTarget.value })}
            />
          </Field>
        ))}
      </div>
      {refusal && <Notice kind="error">{refusal}</Notice>}
    </>
  );
}
