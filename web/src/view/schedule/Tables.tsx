import { useState } from "preact/hooks";
import { MAX_CYCLES, MAX_ROUND_ROBIN_PLAYERS, MIN_PLAYERS } from "../../document/shape";
import { useAnswer } from "../../sync/useAnswer";
import { Button } from "../base/Button";
import { Check } from "../base/inputs";
import { Lines, PartBody, Pending } from "../base/parts";
import { Stepper } from "../base/Stepper";
import { text as table } from "../table/messages";
import { text } from "./messages";
import "./schedule.css";

/** The reference pages hold the tables up to this size, and link here for the others. */
const FIRST_UNLISTED = 18;

export default function Tables() {
  const [size, setSize] = useState({ players: FIRST_UNLISTED, cycles: 1, swapped: true });
  const answer = useAnswer("papers.table", size);
  const sheet = answer.value;
  const t = text();
  const set = (key: keyof typeof size) => (value: number | boolean) => setSize({ ...size, [key]: value });
  return (
    <section class="card stack any-table">
      <h1>{sheet?.title ?? t.tables}</h1>
      <div class="row no-print">
        <Stepper
          label={table().players}
          value={size.players}
          min={MIN_PLAYERS}
          max={MAX_ROUND_ROBIN_PLAYERS}
          onChange={set("players")}
        />
        <Stepper
          label={table().cycles}
          value={size.cycles}
          min={1}
          max={MAX_CYCLES}
          onChange={set("cycles")}
        />
        <Button onClick={() => print()}>{t.print}</Button>
        {size.cycles > 1 && <Check label={t.swap} value={size.swapped} onChange={set("swapped")} />}
      </div>
      <Pending {...answer} />
      {sheet && <Lines lines={sheet.lines} kind="muted" />}
      {sheet?.parts.map((part, index) => (
        <PartBody key={index} part={part} label={sheet.title} />
      ))}
    </section>
  );
}
