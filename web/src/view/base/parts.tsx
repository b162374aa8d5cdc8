/** The pieces that several views share. */

import type { ComponentChildren } from "preact";
import type { Part } from "../../engine/operations/papers";
import type { Grid, Standings } from "../../engine/operations/ranking";
import type { Message } from "../../engine/protocol";
import { Button } from "./Button";
import { common } from "./messages";
import { Messages, Waiting } from "./Notice";
import { Scroller } from "./Scroller";
import { hasLongWord } from "./shortNames";
import { toast } from "./toast";

export function Card({ title, children }: { title: string; children: ComponentChildren }) {
  return (
    <section class="card stack">
      <h2>{title}</h2>
      {children}
    </section>
  );
}

/** Stands in for an answer that has not come, or says why it will not. */
export function Pending({ value, problems }: { value?: unknown; problems?: Message[] | undefined }) {
  return value === undefined && !problems ? <Waiting /> : <Messages messages={problems} />;
}

interface TableProps {
  grid: Grid;
  class?: string;
  /** Says why a row that is cut does not count. */
  cutTitle?: string;
}

export function Table({ grid: { head, rows, words }, class: extra = "", cutTitle }: TableProps) {
  const kind = (cell: string, column: number) =>
    words.includes(column) ? (hasLongWord(cell) ? "text long" : "text") : cell === "×" ? "self" : undefined;
  return (
    <table class={`table ${extra}`} style={{ "--columns": head.length }}>
      <thead>
        <tr>
          {head.map((cell, column) => (
            <th key={column} scope="col" class={kind("", column)}>
              {cell}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rows.map(({ cells, cut }, row) => (
          <tr key={row} {...(cut && { class: "cut", title: cutTitle })}>
            {cells.map((cell, column) => (
              <td key={column} class={kind(cell, column)}>
                {cell}
              </td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

export const Lines = ({ lines, kind }: { lines: string[]; kind?: string }) => (
  <>
    {lines.map((line, index) => (
      <p key={index} class={kind}>
        {line}
      </p>
    ))}
  </>
);

/** What must be said under a table of places, wherever it is shown. */
export const remarks = ({ notes, warnings, summary }: Standings): string[] => [
  ...notes,
  ...warnings.map((each) => each.text),
  summary,
];

/** A part's table and lines, on the screen. */
export function PartBody({ part, label = part.heading }: { part: Part; label?: string }) {
  return (
    <>
      {part.grid && (
        <Scroller label={label}>
          <Table grid={part.grid} />
        </Scroller>
      )}
      <Lines lines={part.lines} kind="muted" />
    </>
  );
}

export function CopyButton({ content }: { content: string }) {
  async function copy() {
    // A page that is not served over HTTPS has no clipboard.
    const isCopied = await navigator.clipboard?.writeText(content).then(
      () => true,
      () => false,
    );
    toast(isCopied ? common().copied : common().notCopied);
  }
  return <Button onClick={copy}>{common().copy}</Button>;
}
