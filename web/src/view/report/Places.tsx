import type { Exact } from "../../document/types";
import { AmountInput } from "../base/inputs";
import { Stepper } from "../base/Stepper";
import { text } from "./messages";

const USUAL_PLACES = 3;
const MOST_PLACES = 100;

interface Awarded {
  places?: number;
  amounts?: Exact[];
}

function trimmed(amounts: Exact[]): Exact[] {
  return amounts.slice(0, amounts.findLastIndex((each) => Number(each) !== 0) + 1);
}

/** How many places of a list are awarded, and the money for each. */
export function Places({
  list,
  onChange,
}: {
  list: Awarded;
  onChange: (fields: Awarded, group?: string) => void;
}) {
  const { amounts = [] } = list;
  const places = Math.max(list.places ?? USUAL_PLACES, amounts.length);
  const all = Array.from({ length: places }, (_, place) => amounts[place] ?? "0");
  const t = text();
  return (
    <>
      <Stepper
        label={t.places}
        value={places}
        min={0}
        max={MOST_PLACES}
        onChange={(count) => onChange({ places: count, amounts: trimmed(amounts.slice(0, count)) })}
      />
      {places > 0 && (
        <fieldset class="fields narrow">
          <legend>{t.money}</legend>
          {all.map((amount, place) => (
            <AmountInput
              key={place}
              label={t.prizeFor(place + 1)}
              value={Number(amount) ? String(amount) : ""}
              onChange={(entered) =>
                onChange({ places, amounts: trimmed(all.with(place, entered || "0")) }, `prize ${place}`)
              }
            />
          ))}
        </fieldset>
      )}
    </>
  );
}
