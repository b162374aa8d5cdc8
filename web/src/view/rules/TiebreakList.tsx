import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { withRegulations } from "../../document/event";
import type { EventDocument } from "../../document/types";
import type { TiebreakChoice } from "../../engine/operations/ranking";
import { ask } from "../../sync/answers";
import { useAnswer } from "../../sync/useAnswer";
import { Button } from "../base/Button";
import { Field } from "../base/Field";
import { Notice, Waiting } from "../base/Notice";
import { text } from "./messages";

interface ListProps {
  event: EventDocument;
  onChange: (codes: string[]) => void;
}

export function TiebreakList({ event, onChange }: ListProps) {
  const { value, pending } = useAnswer("ranking.choices", { event });
  const codes = event.regulations.tiebreaks ?? ["SB"];
  const choices = value?.choices ?? [];
  const list = useRef<HTMLOListElement>(null);
  const [followed, follow] = useState<{ index: number; button: number }>();
  const t = text();

  // The focus goes with the entry that was moved, so that it can be moved again.
  useLayoutEffect(() => {
    if (followed)
      list.current?.children[followed.index]?.querySelectorAll("button")[followed.button]?.focus();
  }, [followed]);

  function move(from: number, to: number) {
    if (to < 0 || to >= codes.length) return;
    const reordered = [...codes];
    reordered.splice(to, 0, ...reordered.splice(from, 1));
    onChange(reordered);
    follow({ index: to, button: to < from ? 0 : 1 });
  }

  const isListed = (code: string) => codes.some((other) => other.toUpperCase() === code);
  const offer = (variant: boolean) => (
    <ul class="plain-list tiebreaks">
      {choices
        .filter((choice) => choice.variant === variant && !isListed(choice.code))
        .map((choice) => (
          <li key={choice.code}>
            <Described {...choice} />
            <Button
              icon="plus"
              label={t.add(choice.name)}
              onClick={() => onChange([...codes, choice.code])}
            />
          </li>
        ))}
    </ul>
  );

  return (
    <>
      {!value && pending && <Waiting />}
      <fieldset class="presets" aria-label={t.presets}>
        {value?.presets.map(({ name, codes: preset }) => (
          <Button key={name} aria-pressed={preset.join() === codes.join()} onClick={() => onChange(preset)}>
            {name}
          </Button>
        ))}
      </fieldset>
      <h3>{t.order}</h3>
      {codes.length === 0 && <p class="muted">{t.none}</p>}
      <ol class="plain-list tiebreaks chosen" ref={list}>
        {codes.map((code, index) => {
          const choice = choices.find((other) => other.code === code.toUpperCase()) ?? { code, name: code };
          const { name } = choice;
          return (
            <li key={index}>
              <Described {...choice} />
              {codes.length > 1 && (
                <>
                  <Button
                    kind="quiet"
                    icon="up"
                    label={t.up(name)}
                    aria-disabled={index === 0}
                    onClick={() => move(index, index - 1)}
                  />
                  <Button
                    kind="quiet"
                    icon="down"
                    label={t.down(name)}
                    aria-disabled={index === codes.length - 1}
                    onClick={() => move(index, index + 1)}
                  />
                </>
              )}
              <Button
                kind="quiet"
                icon="close"
                label={t.remove(name)}
                onClick={() => onChange(codes.filter((_, at) => at !== index))}
              />
            </li>
          );
        })}
      </ol>
      <details>
        <summary>{t.addOne}</summary>
        {offer(false)}
        <details>
          <summary>{t.variants}</summary>
          {offer(true)}
          <ByCode event={event} isListed={isListed} onAdd={(code) => onChange([...codes, code])} />
        </details>
      </details>
    </>
  );
}

function Described({ code, name, meaning, lacks }: Partial<TiebreakChoice>) {
  return (
    <>
      <p class="title">
        {name} <span class="badge">{code}</span>
      </p>
      <p class="muted">{meaning}</p>
      {lacks && <p class="lacks">{lacks}</p>}
    </>
  );
}

interface ByCodeProps {
  event: EventDocument;
  isListed: (code: string) => boolean;
  onAdd: (code: string) => void;
}

/** Any code with any modifiers. The engine says whether it is one. */
function ByCode({ event, isListed, onAdd }: ByCodeProps) {
  const [typed, setTyped] = useState("");
  const [refusal, setRefusal] = useState<string | null>();

  async function submit(submission: Event) {
    submission.preventDefault();
    const code = typed.trim().toUpperCase();
    if (isListed(code)) return setRefusal(text().listed(code));
    const { value, problems } = await ask("ranking.choices", {
      event: withRegulations(event, { tiebreaks: [code] }),
    });
    const choice = value?.choices.find((other) => other.code === code);
    setRefusal(problems?.[0]?.text ?? (choice && !choice.meaning ? choice.lacks : null));
    if (problems || choice?.meaning === "") return;
    onAdd(code);
    setTyped("");
  }

  return (
    <form class="row by-code" onSubmit={submit}>
      <Field label={text().byCode}>
        <input
          required
          value={typed}
          placeholder="KS/L+1"
          onInput={({ currentTarget }) => setTyped(currentTarget.value)}
        />
      </Field>
      <Button type="submit">{text().addCode}</Button>
      {refusal && <Notice kind="error">{refusal}</Notice>}
    </form>
  );
}
