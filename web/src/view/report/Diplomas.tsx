import { useState } from "preact/hooks";
import type { Diploma } from "../../document/types";
import type { DiplomaPage } from "../../engine/operations/report";
import { chooseForReport, useReportedEvent } from "../../sync/reportChoices";
import { useAnswer } from "../../sync/useAnswer";
import { Button } from "../base/Button";
import { Field, Select } from "../base/Field";
import { Input, WholeInput } from "../base/inputs";
import { Messages } from "../base/Notice";
import { Pending } from "../base/parts";
import { text as printing } from "../print/messages";
import { Signatures } from "../print/Paper";
import { text } from "./messages";
import "../print/beside.css";
import "./diplomas.css";
import "./report.css";

const USUAL_TOP = 90;
const LOWEST_TOP = 250;

export default function Diplomas() {
  const event = useReportedEvent();
  const { diploma = {} } = event.report;
  const answer = useAnswer("report.diplomas", { event });
  // An emptied field stays empty while it is typed in, though the usual words are printed.
  const [emptied, setEmptied] = useState<keyof Diploma | null>(null);
  const t = text();

  function set(fields: Diploma) {
    chooseForReport({ diploma: { ...diploma, ...fields } }, Object.keys(fields).join());
  }
  function retype(key: "title" | "text", typed: string) {
    setEmptied(typed ? null : key);
    set({ [key]: typed });
  }

  const { value } = answer;
  const shown = (key: "title" | "text") => diploma[key] || (emptied === key ? "" : (value?.usual[key] ?? ""));
  return (
    <div class="beside">
      <div class="stack no-print report-form">
        <h1>{t.diplomas}</h1>
        <div class="row">
          <a class="button" href="#/report">
            {printing().back}
          </a>
          <Button
            kind="primary"
            aria-disabled={!value?.pages.length}
            onClick={() => value?.pages.length && print()}
          >
            {printing().printOrPdf}
          </Button>
        </div>
        <div class="card stack">
          <Select
            label={t.diplomasFor}
            hint={value && t.pages(value.pages.length)}
            value={diploma.everyone ? "everyone" : "winners"}
            options={Object.entries(t.recipients)}
            onChange={(chosen) => set({ everyone: chosen === "everyone" })}
          />
          <Select
            label={t.design}
            value={diploma.on_blank ? "blank" : "whole"}
            options={Object.entries(t.designs)}
            onChange={(chosen) => set({ on_blank: chosen === "blank" })}
          />
          {diploma.on_blank ? (
            <WholeInput
              label={t.top}
              value={diploma.top ?? USUAL_TOP}
              least={0}
              most={LOWEST_TOP}
              onChange={(top) => set({ top: top ?? USUAL_TOP })}
            />
          ) : (
            <Input label={t.heading} value={shown("title")} onChange={(typed) => retype("title", typed)} />
          )}
          <Field label={t.lines} hint={value && t.fields(value.fields.join(" "))}>
            <textarea
              rows={8}
              value={shown("text")}
              onInput={({ currentTarget }) => retype("text", currentTarget.value)}
            />
          </Field>
        </div>
        <Messages messages={value?.warnings} kind="warning" />
      </div>
      <div class="diplomas" style={{ "--top": diploma.top ?? USUAL_TOP }}>
        <Pending {...answer} />
        {value?.pages.map((page, index) => (
          <Sheet key={index} page={page} signatures={value.signatures} />
        ))}
      </div>
    </div>
  );
}

/** One without a title goes on a ready-made blank. */
function Sheet({ page: { title, lines }, signatures }: { page: DiplomaPage; signatures: string[] }) {
  const letters = lines.reduce((sum, line) => sum + Math.max(line.text.length, 40), 0);
  return (
    <article
      class={title ? "diploma whole" : "diploma"}
      style={{ "--fit": Math.min(1, (400 / letters) ** 0.8) }}
    >
      <div>
        {title && <h2 style={{ "--letters": Math.max(title.length, 9) }}>{title}</h2>}
        {lines.map((line, index) => (
          <p key={index} class={line.role}>
            {line.text}
          </p>
        ))}
        {signatures.length > 0 && <Signatures lines={signatures} />}
      </div>
    </article>
  );
}
