import { useLayoutEffect, useRef } from "preact/hooks";
import type { Sheet, SheetKind } from "../../engine/operations/organise";
import { useAnswer } from "../../sync/answers";
import { useEvent } from "../../sync/store";
import { Button } from "../base/Button";
import { Lines, Pending, Table } from "../base/parts";
import { fitToPage } from "./fitToPage";
import { text } from "./messages";
import "./print.css";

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

export default function Print({ rest }: { rest: string }) {
  const event = useEvent();
  const [asked = "", round = ""] = rest.split("/");
  const kind = Object.hasOwn(ORIGINS, asked) ? (asked as SheetKind) : "report";
  const answer = useAnswer("organise.sheet", { event, kind, round: Number(round) || 1 });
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
      {(kind === "crosstable" || kind === "wall") && <p class="muted no-print">{t.landscape}</p>}
      <Pending {...answer} />
      <div>{answer.value && <Paper sheet={answer.value} kind={kind} />}</div>
    </main>
  );
}

function Paper({ sheet: { title, lines, parts, signatures }, kind }: { sheet: Sheet; kind: SheetKind }) {
  const paper = useRef<HTMLElement>(null);
  useLayoutEffect(() => void (paper.current && fitToPage(paper.current)));
  return (
    <article ref={paper} class={`paper ${kind}-sheet`} style={{ "--rows": parts[0]?.grid?.rows.length }}>
      <header>
        <h1>{title}</h1>
        <Lines lines={lines} />
      </header>
      <div class="parts">
        {parts.map(({ heading, grid, lines: below }, index) => (
          <section key={index}>
            {heading && <h2>{heading}</h2>}
            {grid && <Table grid={grid} />}
            <Lines lines={below} />
          </section>
        ))}
      </div>
      {signatures.length > 0 && (
        <footer>
          <Lines lines={signatures} />
        </footer>
      )}
    </article>
  );
}
