import { setPrizes } from "../../document/edits";
import type { EventDocument, Prizes as Fund } from "../../document/types";
import { useAnswer } from "../../sync/answers";
import { edit } from "../../sync/store";
import { Select } from "../base/Field";
import { AmountInput, Input } from "../base/inputs";
import { common } from "../base/messages";
import { Card, PartBody, Pending } from "../base/parts";
import { text } from "./messages";

type Method = NonNullable<Fund["method"]>;

const UNITS = ["0.01", "1", "10", "100"];

const shown = (amount: string) => amount.replace(".", common().decimalMark);

function change(fields: (fund: Fund) => Fund, group?: string): void {
  edit(setPrizes(fields), group);
}

function withAmount(amounts: string[], place: number, amount: string): string[] {
  const all = Array.from({ length: Math.max(amounts.length, place + 1) }, (_, row) => amounts[row] ?? "0");
  all[place] = amount;
  return all.slice(0, all.findLastIndex((each) => Number(each) !== 0) + 1);
}

export function Prizes({ event }: { event: EventDocument }) {
  const { amounts = [], method = "place", unit = "0.01", currency = "" } = event.prizes ?? {};
  const answer = useAnswer("organise.prizes", amounts.length ? { event } : null);
  const t = text();
  return (
    <Card title={t.prizes}>
      <div class="fields narrow">
        {Array.from({ length: Math.max(3, amounts.length + 1) }, (_, place) => (
          <AmountInput
            key={place}
            label={t.prizeFor(place + 1)}
            value={amounts[place] ?? ""}
            onChange={(entered) =>
              change(
                (fund) => ({ amounts: withAmount(fund.amounts ?? [], place, entered || "0") }),
                `prize ${place}`,
              )
            }
          />
        ))}
      </div>
      {amounts.length > 0 && (
        <>
          <Select
            label={t.levelOnPoints}
            value={method}
            options={Object.entries(t.methods) as [Method, string][]}
            onChange={(chosen) => change(() => ({ method: chosen }))}
          />
          <div class="fields">
            <Select
              label={t.unit}
              value={unit}
              options={[...new Set([...UNITS, unit])].map((each) => [each, shown(each)])}
              onChange={(chosen) => change(() => ({ unit: chosen }))}
            />
            <Input
              label={t.currency}
              value={currency}
              onChange={(entered) => change(() => ({ currency: entered }), "currency")}
            />
          </div>
          <Pending {...answer} />
          {answer.value && <PartBody part={answer.value} />}
        </>
      )}
    </Card>
  );
}
