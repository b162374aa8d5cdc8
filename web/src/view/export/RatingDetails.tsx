import { setInfo } from "../../document/edits";
import { gamesByRound } from "../../document/rounds";
import type { EventDocument } from "../../document/types";
import { edit } from "../../sync/store";
import { Input } from "../base/inputs";
import { common } from "../base/messages";
import { text } from "./messages";

const FIELDS = ["name", "place", "federation", "start", "end", "arbiter"] as const;
const WHOLE_DATE = /^(\d{1,2}([./-])\d{1,2}\2\d{4}|\d{4}([./-])\d{1,2}\3\d{1,2})$/;

const readDate = (typed: string) => (WHOLE_DATE.test(typed.trim()) ? typed.trim() : null);

/** What FIDE asks of a report for rating, apart from the players' own numbers. */
export function RatingDetails({ event }: { event: EventDocument }) {
  const { info } = event;
  const t = text();
  // A table without rounds is exported in the order of the Berger tables.
  const size = event.players.length;
  const byTable = (event.regulations.cycles ?? 1) * (size - 1 + (size % 2));
  const rounds = Math.max(0, ...gamesByRound(event).keys()) || byTable;
  const dates = Array.from({ length: rounds }, (_, index) => info.round_dates?.[index] ?? "");
  const setDate = (round: number, date: string) =>
    edit(
      setInfo({ round_dates: dates.map((each, index) => (index === round ? date : each)) }),
      `date ${round}`,
    );
  return (
    <>
      <div class="fields">
        {FIELDS.map((key) => (
          <Input
            key={key}
            label={t.info[key]}
            value={info[key] ?? ""}
            onChange={(value) => edit(setInfo({ [key]: value }), key)}
          />
        ))}
      </div>
      <h3>{t.roundDates}</h3>
      <p class="muted">{t.oneDay}</p>
      <div class="fields">
        {dates.map((date, index) => (
          <Input
            key={index}
            label={common().round(index + 1)}
            value={date}
            read={readDate}
            rule={t.dateRule}
            onChange={(value) => setDate(index, value)}
          />
        ))}
      </div>
      <p class="muted">{t.fideIds}</p>
    </>
  );
}
