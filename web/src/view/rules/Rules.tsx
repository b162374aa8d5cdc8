import { useState } from "preact/hooks";
import { setRegulations } from "../../document/edits";
import { DEFAULT_EDITION, type Edition, type Regulations, type System } from "../../document/types";
import { standings } from "../../sync/standings";
import { edit, useEvent } from "../../sync/store";
import { Button } from "../base/Button";
import { Dialog } from "../base/Dialog";
import { Field, Select } from "../base/Field";
import { common } from "../base/messages";
import { Messages } from "../base/Notice";
import { text } from "./messages";
import { TiebreakList } from "./TiebreakList";
import "./rules.css";

const USUAL_SCORING = { win: "1", draw: "0.5", loss: "0" };

const set = (change: Partial<Regulations>) => edit(setRegulations(change));

/** The event's regulations. Each change applies at once and can be undone. */
export default function Rules({ onClose }: { onClose: () => void }) {
  const event = useEvent();
  const { value, problems } = standings.value;
  const { scoring, system, rules = DEFAULT_EDITION, unrated_rating } = event.regulations;
  const t = text();

  function setPoints(outcome: keyof typeof USUAL_SCORING, typed: string): boolean {
    const points = typed.replace(",", ".").replace(/^(\d*)½$/, (_, whole) => `${whole || 0}.5`);
    const isNumber = /^\d{1,3}(\.\d{1,3}|\/[1-9]\d?)?$/.test(points);
    if (isNumber) set({ scoring: { ...scoring, [outcome]: points } });
    return isNumber;
  }

  function setRating(typed: string): boolean {
    const isRating = /^([1-9]\d{0,3})?$/.test(typed);
    if (isRating) set({ unrated_rating: typed ? Number(typed) : null });
    return isRating;
  }

  return (
    <Dialog
      title={t.title}
      onClose={onClose}
      actions={
        <Button kind="primary" onClick={onClose}>
          {t.done}
        </Button>
      }
    >
      <TiebreakList event={event} onChange={(tiebreaks) => set({ tiebreaks })} />
      <h3>{t.scoring}</h3>
      <div class="scoring">
        {(["win", "draw", "loss"] as const).map((outcome) => (
          <NumberField
            key={outcome}
            label={t.outcomes[outcome]}
            value={String(scoring?.[outcome] ?? USUAL_SCORING[outcome]).replace(".", common().decimalMark)}
            refusal={t.notNumber}
            onEnter={(typed) => setPoints(outcome, typed)}
          />
        ))}
      </div>
      <Messages messages={problems} />
      <div class="columns">
        <Select
          label={t.system}
          value={system ?? value?.system ?? "round-robin"}
          options={Object.entries(t.systems) as [System, string][]}
          onChange={(chosen) => set({ system: chosen, system_inferred: false })}
        />
        <Select
          label={t.edition}
          value={rules}
          options={Object.entries(t.editions).reverse() as [Edition, string][]}
          onChange={(chosen) => set({ rules: chosen })}
        />
      </div>
      <NumberField
        label={t.unrated}
        hint={t.unratedHint}
        value={String(unrated_rating ?? "")}
        refusal={t.notRating}
        onEnter={setRating}
      />
    </Dialog>
  );
}

interface NumberFieldProps {
  label: string;
  hint?: string;
  value: string;
  refusal: string;
  /** False refuses the text, which then stays in the field. */
  onEnter: (typed: string) => boolean;
}

function NumberField({ label, hint, value, refusal, onEnter }: NumberFieldProps) {
  const [typed, setTyped] = useState<string | null>(null);
  const [isRefused, setRefused] = useState(false);
  return (
    <Field label={label} hint={isRefused ? refusal : hint}>
      <input
        inputMode="decimal"
        value={typed ?? value}
        aria-invalid={isRefused}
        onInput={({ currentTarget }) => setTyped(currentTarget.value)}
        onChange={({ currentTarget }) => {
          const isTaken = onEnter(currentTarget.value.trim());
          setRefused(!isTaken);
          if (isTaken) setTyped(null);
        }}
      />
    </Field>
  );
}
