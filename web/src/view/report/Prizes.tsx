import { useState } from "preact/hooks";
import { setPrizes } from "../../document/edits/report";
import { newPlayerId } from "../../document/ids";
import type { EventDocument, Prizes as Fund } from "../../document/types";
import type { Choices } from "../../engine/operations/report";
import { edit } from "../../sync/store";
import { Button } from "../base/Button";
import { optionsOf, Select } from "../base/Field";
import { Check, Input } from "../base/inputs";
import { common } from "../base/messages";
import { CategoryDialog } from "./CategoryDialog";
import { text } from "./messages";
import { Places } from "./Places";

const UNITS = ["0.01", "1", "10", "100"];
const MOST_CATEGORIES = 100;

const change = (fields: Fund, group?: string) =>
  void edit(
    setPrizes(() => fields),
    group,
  );

export function Prizes({ event, choices }: { event: EventDocument; choices: Choices }) {
  const prizes = event.prizes ?? {};
  const { method = "place", unit = "0.01", currency = "", several = false } = prizes;
  const { categories = [] } = event;
  const [openId, setOpenId] = useState<number | null>(null);
  const t = text();

  return (
    <>
      <Places list={prizes} onChange={change} />
      {categories.map(({ id, name }) => {
        const found = choices.categories.find((each) => each.id === id);
        return (
          <button key={id} type="button" class="button category" onClick={() => setOpenId(id)}>
            {name?.trim() || found?.conditions || t.category}
            <small>{found && t.players(found.players)}</small>
          </button>
        );
      })}
      {!event.regulations.teams && categories.length < MOST_CATEGORIES && (
        <Button icon="plus" onClick={() => setOpenId(newPlayerId())}>
          {t.addCategory}
        </Button>
      )}
      {categories.length > 0 && (
        <Check label={t.oneEach} value={!several} onChange={(isOne) => change({ several: !isOne })} />
      )}
      {[prizes, ...categories].some(({ amounts }) => amounts?.length) && (
        <>
          <Select
            label={t.levelOnPoints}
            value={method}
            options={optionsOf(t.methods)}
            onChange={(chosen) => change({ method: chosen })}
          />
          <div class="fields pairs">
            <Select
              label={t.unit}
              value={String(unit)}
              options={[...new Set([...UNITS, String(unit)])].map((each) => [
                each,
                each.replace(".", common().decimalMark),
              ])}
              onChange={(chosen) => change({ unit: chosen })}
            />
            <Input
              label={t.currency}
              value={currency}
              onChange={(entered) => change({ currency: entered }, "currency")}
            />
          </div>
        </>
      )}
      {openId !== null && (
        <CategoryDialog
          id={openId}
          categories={categories}
          choices={choices}
          onClose={() => setOpenId(null)}
        />
      )}
    </>
  );
}
