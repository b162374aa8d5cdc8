import type { SheetKind } from "../../engine/operations/papers";
import { useReportedEvent } from "../../sync/reportChoices";
import { useAnswer } from "../../sync/useAnswer";
import { Button } from "../base/Button";
import { Pending } from "../base/parts";
import { text } from "./messages";
import { Paper } from "./Paper";

/** Where each sheet is asked for, and so where Back leads. */
const ORIGINS: Record<SheetKind, string> = {
  report: "report",
  crosstable: "report",
  wall: "report",
  schedule: "rounds",
  round: "rounds",
  boards: "rounds",
  slips: "rounds",
};

/** By the key, one sheet is never shown or printed in the place of another that is still being made. */
export default function Print({ rest }: { rest: string }) {
  return <Preview key={rest} rest={rest} />;
}

function Preview({ rest }: { rest: string }) {
  const event = useReportedEvent();
  const [asked = "", round = ""] = rest.split("/");
  const kind = Object.hasOwn(ORIGINS, asked) ? (asked as SheetKind) : "report";
  const report = useAnswer("report.paper", kind === "report" ? { event } : null);
  const other = useAnswer(
    "papers.sheet",
    kind === "report" ? null : { event, kind, round: Number(round) || 1 },
  );
  const answer = kind === "report" ? report : other;
  const t = text();
  return (
    <main class="preview stack">
      <div class="row spread no-print">
        <a class="button" href={`#/${ORIGINS[kind]}/${round}`}>
          {t.back}
        </a>
        <Button kind="primary" aria-disabled={!answer.value} onClick={() => answer.value && print()}>
          {t.printOrPdf}
        </Button>
      </div>
      {answer.value?.across && <p class="muted no-print">{t.landscape}</p>}
      <Pending {...answer} />
      {answer.value && <Paper sheet={answer.value} kind={kind} isMain />}
    </main>
  );
}
