import type { Choices, SourceColumn, SourceRow, SourceTable } from "../../engine/operations/reading";
import { Button } from "../base/Button";
import { text } from "./messages";
import "./source.css";

interface SourceProps {
  tables: SourceTable[];
  choices: Choices;
  onChoose: (change: Choices) => void;
}

/** Roles that several columns may have at once. */
const SHARED_ROLES = ["result", "detail", "ignore"];

/** The user's own table, marked with what was read. A tap gives a column another role or leaves a line out. */
export function Source({ tables, choices, onChoose }: SourceProps) {
  if (!tables.length) return null;
  const t = text();
  const { columns = [], skipLines = [] } = choices;

  function setRole(column: number, role: string) {
    const kept = columns.filter(([c, r]) => c !== column && (r !== role || SHARED_ROLES.includes(role)));
    onChoose({ columns: role ? [...kept, [column, role]] : kept });
  }

  function toggle({ key, fate }: SourceRow) {
    const others = skipLines.filter((line) => line !== key);
    onChoose({ skipLines: fate === "skipped" ? others : [...others, key] });
  }

  return (
    <div class="source">
      <h3>{t.source}</h3>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a scrolling region must take the focus */}
      <section class="source-tables" aria-label={t.source} tabIndex={0}>
        {tables.map((table, index) => (
          <table key={index}>
            {table.name && <caption>{table.name}</caption>}
            {table.columns.length > 0 && <Head table={table} chosen={new Map(columns)} onRole={setRole} />}
            <tbody>
              {table.rows.map((row) => (
                <Line key={row.key} row={row} columns={table.columns} onToggle={() => toggle(row)} />
              ))}
              {table.more > 0 && (
                <tr class="is-harmless">
                  <td />
                  <td colSpan={table.columns.length || 1}>{t.moreLines(table.more)}</td>
                </tr>
              )}
            </tbody>
          </table>
        ))}
      </section>
      <p class="muted">{tables.some(({ columns }) => columns.length) ? t.sourceHint : t.linesHint}</p>
    </div>
  );
}

interface HeadProps {
  table: SourceTable;
  chosen: Map<number, string>;
  onRole: (column: number, role: string) => void;
}

function Head({ table: { columns, roles }, chosen, onRole }: HeadProps) {
  const t = text();
  const isGrid = (index: number) => columns[index]?.role === "result" && !roles.some(([r]) => r === "result");
  return (
    <thead>
      <tr>
        <td />
        {columns.map(({ number, letter, role, label, leftOut }, index) => {
          // The results of a crosstable stand under one heading.
          let span = 0;
          while (isGrid(index + span)) span++;
          if (span) {
            return isGrid(index - 1) ? null : (
              <th key={number} scope="colgroup" colSpan={span}>
                {label}
              </th>
            );
          }
          const others = roles.filter(([option]) => option !== role || chosen.has(number));
          return (
            <th key={number} scope="col" class={leftOut ? "left-out" : undefined}>
              <span aria-hidden="true">{leftOut && !role ? t.leftOut : label}</span>
              <select
                aria-label={t.roleOf(letter)}
                value={chosen.get(number) ?? ""}
                onChange={({ currentTarget }) => onRole(number, currentTarget.value)}
              >
                <option value="">{chosen.has(number) ? t.asFound : label}</option>
                {others.map(([option, name]) => (
                  <option key={option} value={option}>
                    {name}
                  </option>
                ))}
              </select>
            </th>
          );
        })}
      </tr>
    </thead>
  );
}

function Line({ row, columns, onToggle }: { row: SourceRow; columns: SourceColumn[]; onToggle: () => void }) {
  const t = text();
  const { line, fate, cells } = row;
  const isSkipped = fate === "skipped";
  return (
    <tr class={`is-${fate}`}>
      <td>
        <Button
          kind="quiet"
          icon={isSkipped ? "undo" : "close"}
          label={isSkipped ? t.restoreLine(line) : t.skipLine(line)}
          onClick={onToggle}
        >
          {line}
        </Button>
      </td>
      {cells.length === 1 ? (
        <td colSpan={columns.length || 1} class="whole">
          {cells[0]}
          {fate === "left-out" && <small>{t.leftOut}</small>}
        </td>
      ) : (
        cells.map((cell, index) => (
          <td key={index} data-role={columns[index]?.leftOut ? "left-out" : columns[index]?.role || "other"}>
            {cell}
          </td>
        ))
      )}
    </tr>
  );
}
