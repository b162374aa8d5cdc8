import { useMemo } from "preact/hooks";
import { hasResults } from "../../document/event";
import type { Question } from "../../engine/operations/report";
import { ask } from "../../sync/answers";
import { listEvents } from "../../sync/library";
import type { ListedEvent } from "../../sync/records";
import { answerQuestion, changeSeason, chosenEvents, season, seasonArgs } from "../../sync/season";
import { current } from "../../sync/store";
import { useAnswer } from "../../sync/useAnswer";
import { Button } from "../base/Button";
import { dateText } from "../base/catalogue";
import { fileName } from "../base/download";
import { Select } from "../base/Field";
import { Check, Input, WholeInput } from "../base/inputs";
import { eventName } from "../base/labels";
import { common } from "../base/messages";
import { Messages, Notice } from "../base/Notice";
import { readNumber } from "../base/numbers";
import { Pending } from "../base/parts";
import { text as printing } from "../print/messages";
import { Paper } from "../print/Paper";
import { WorkbookButton } from "../print/WorkbookButton";
import { text } from "./messages";
import "../print/beside.css";

const USUAL_PLACE_POINTS = ["10", "8", "6", "5", "4", "3", "2", "1"];
const MOST_EVENTS = 100;

/** Numbers parted by spaces, semicolons or commas. A lone comma between digits is a decimal one. */
function readPoints(typed: string): string | null {
  const words = typed
    .split(/[,;]?\s+|;|,$/)
    .flatMap((word) => (/,.*,/.test(word) ? word.split(",") : word))
    .filter(Boolean);
  const numbers = words.map((word) => readNumber(word, common().decimalMark, 2));
  return !numbers.length || numbers.includes(null) ? null : numbers.join(" ");
}

export default function Season() {
  const own = season.value;
  const all = useMemo(() => listEvents().reverse(), [current.value]);
  const chosen = useMemo(() => chosenEvents(own, all), [own, all]);
  const args = useMemo(() => seasonArgs(own, chosen), [own, chosen]);
  const answer = useAnswer("report.season_table", chosen.length ? args : null);
  const offered = all.filter(
    ({ id, document, deleted }) => own.events.includes(id) || (!deleted && hasResults(document)),
  );
  const spans = useMemo(
    () => all.map(({ document: { info } }): [string, string] => [info.start ?? "", info.end ?? ""]),
    [all],
  );
  const dates = useAnswer("report.dates", { spans }).value;
  const { value } = answer;
  const t = text();

  const toggle = (id: string, isIn: boolean) =>
    changeSeason({ events: [...own.events.filter((other) => other !== id), ...(isIn ? [id] : [])] });
  /** A chosen event has the number of its column. */
  function label(listed: ListedEvent): string {
    const { document, updated, deleted } = listed;
    const column = chosen.indexOf(listed) + 1;
    const about = deleted ? t.deleted : dates?.[all.indexOf(listed)] || (updated && dateText(updated));
    return `${column ? `${column}: ` : ""}${eventName(document)}${about ? ` · ${about}` : ""}`;
  }

  return (
    <div class="beside">
      <div class="stack no-print">
        <h1>{t.title}</h1>
        <div class="card checks">
          <p class="muted">{offered.length ? t.choose : t.none}</p>
          {offered.map((each) => (
            <Check
              key={each.id}
              label={label(each)}
              value={own.events.includes(each.id)}
              onChange={(isIn) => toggle(each.id, isIn)}
            />
          ))}
        </div>
        <div class="card stack">
          <Input label={t.name} value={own.title} onChange={(title) => changeSeason({ title })} />
          <Select
            label={t.counted}
            value={own.placePoints ? "places" : "points"}
            options={Object.entries(t.ways)}
            onChange={(way) => changeSeason({ placePoints: way === "places" ? USUAL_PLACE_POINTS : null })}
          />
          {own.placePoints && (
            <Input
              label={t.placePoints}
              value={own.placePoints.join(" ").replaceAll(".", common().decimalMark)}
              read={readPoints}
              rule={t.placePointsRule}
              onChange={(points) => changeSeason({ placePoints: points.split(" ") })}
            />
          )}
          <WholeInput
            label={t.best}
            hint={t.bestHint}
            value={own.best}
            most={MOST_EVENTS}
            onChange={(best) => changeSeason({ best })}
          />
          {own.answers.length > 0 && (
            <Button onClick={() => changeSeason({ answers: own.answers.slice(0, -1) })}>{t.takeBack}</Button>
          )}
        </div>
      </div>
      <div class="stack">
        {chosen.length > 0 && <Pending {...answer} />}
        {!!value?.warnings.length && (
          <div class="no-print">
            <Messages messages={value.warnings} kind="warning" />
          </div>
        )}
        {value?.questions.slice(0, 1).map((question) => (
          <Doubt
            key={question.key}
            question={question}
            onAnswer={(isSame) => answer.pending || answerQuestion(question.key, chosen, isSame)}
          />
        ))}
        {value && (
          <>
            <div class="row no-print">
              <Button kind="primary" onClick={() => print()}>
                {printing().printOrPdf}
              </Button>
              <WorkbookButton
                name={fileName({ info: { name: value.sheet.title } }, "xlsx")}
                make={() => ask("report.season_workbook", args)}
              />
            </div>
            <Paper sheet={value.sheet} kind="season" />
          </>
        )}
      </div>
    </div>
  );
}

function Doubt({ question, onAnswer }: { question: Question; onAnswer: (isSame: boolean) => void }) {
  const t = text();
  const actions = (
    <>
      <Button onClick={() => onAnswer(true)}>{t.same}</Button>
      <Button onClick={() => onAnswer(false)}>{t.different}</Button>
    </>
  );
  return (
    <div class="no-print">
      <Notice kind="warning" actions={actions}>
        <strong>{t.question}</strong>
        <p>{question.players[0]}</p>
        <p>{question.players[1]}</p>
      </Notice>
    </div>
  );
}
