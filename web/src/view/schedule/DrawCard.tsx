import { useState } from "preact/hooks";
import { isOfTeams } from "../../document/competitors";
import { setSwapped } from "../../document/edits";
import { cyclesOf, hasPlayBegun } from "../../document/event";
import type { Draw, EventDocument } from "../../document/types";
import { makeSchedule, reshape } from "../../sync/reschedule";
import { useAnswer } from "../../sync/useAnswer";
import { Button } from "../base/Button";
import { optionsOf, Select } from "../base/Field";
import { Check, WholeInput } from "../base/inputs";
import { Card } from "../base/parts";
import { ownAddress } from "../base/route";
import { text as printing } from "../print/messages";
import { Cycles } from "../table/Toolbar";
import { text } from "./messages";
import { ScheduleOutcome } from "./Outcome";

const DRAWS = {
  lots: { method: "lots" },
  hand: { method: "hand" },
  rating: { method: "rating" },
  club: { method: "varma", apart: "club" },
  federation: { method: "varma", apart: "federation" },
} satisfies Record<string, Draw>;
type Choice = keyof typeof DRAWS;

const choiceOf = ({ method = "hand", apart = "club" }: Draw): Choice => (method === "varma" ? apart : method);

export function DrawCard({ event }: { event: EventDocument }) {
  const { draw } = event;
  const note = useAnswer("papers.draw", draw ? { event } : null).value;
  const [choice, setChoice] = useState<Choice>(draw ? choiceOf(draw) : "lots");
  const [seed, setSeed] = useState<number | null>(null);
  const [wantsSwap, setWantsSwap] = useState(true);
  const t = text();
  const swapped = draw ? (draw.swapped ?? true) : wantsSwap;
  const isSeeded = choice !== "hand" && choice !== "rating";

  function swap(wanted: boolean) {
    setWantsSwap(wanted);
    reshape(setSwapped(wanted));
  }

  return (
    <Card title={t.draw}>
      <Cycles />
      {cyclesOf(event) > 1 && <Check label={t.swap} value={swapped} onChange={swap} />}
      {!hasPlayBegun(event) && (
        <>
          <Select
            label={t.numbers}
            value={choice}
            options={optionsOf(t.draws).filter(
              ([each]) => !isOfTeams(event) || DRAWS[each].method !== "varma",
            )}
            hint={t.drawHints[DRAWS[choice].method]}
            onChange={setChoice}
          />
          {isSeeded && (
            <details>
              <summary>{t.repeatDraw}</summary>
              <WholeInput
                label={t.seed}
                value={seed}
                least={0}
                most={Number.MAX_SAFE_INTEGER}
                rule={t.digits}
                onChange={setSeed}
              />
            </details>
          )}
          <Button
            kind={draw ? undefined : "primary"}
            onClick={() => makeSchedule({ ...DRAWS[choice], swapped, seed: isSeeded ? seed : null })}
          >
            {draw ? t.drawAgain : t.makeSchedule}
          </Button>
        </>
      )}
      <ScheduleOutcome />
      {note && <p class="muted">{note}</p>}
      {draw && (
        <div class="actions">
          <a class="button primary" href="#/rounds">
            {t.toRounds}
          </a>
          <a class="button" href={ownAddress("print/schedule")}>
            {printing().sheets.schedule}
          </a>
        </div>
      )}
    </Card>
  );
}
