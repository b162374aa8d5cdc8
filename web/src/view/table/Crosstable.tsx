import type { ComponentType } from "preact";
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { dropTotal, setResult } from "../../document/edits";
import { cyclesOf, hasResults } from "../../document/event";
import { type Meeting, meetingKey, resultOf } from "../../document/games";
import type { EventDocument, Result } from "../../document/types";
import type { Row, Standings } from "../../engine/operations/ranking";
import { editCrosstable } from "../../sync/standings";
import { current, edit } from "../../sync/store";
import { isTwoPoints, playerName } from "../base/labels";
import { lazy } from "../base/lazy";
import { common } from "../base/messages";
import { isPhone } from "../base/screen";
import { shortNames } from "../base/shortNames";
import { toast } from "../base/toast";
import { useOverflow } from "../base/useOverflow";
import { Explanation } from "../explanation";
import type { Asking } from "../standings/StandingsTable";
import { isWinner } from "../standings/StandingsTable";
import { ActiveGame } from "./ActiveGame";
import { CrosstableRow, Gap } from "./CrosstableRow";
import { cellsAt, meetingAt, moved, NEXT_ON_CLICK, type Position, resultOfKey } from "./cells";
import { text } from "./messages";
import { useRowsSeenFirst } from "./useRowsSeenFirst";
import { CELL_PX, holds, useViewport } from "./useViewport";
import "./crosstable.css";

const ResultDialog = lazy(() => import("../base/ResultDialog"));

function lookOf(row: Row, standings: Standings): string | undefined {
  if (isWinner(row, standings)) return "winner";
  return row.level === null ? undefined : "level";
}

function positionOf({ target }: Event): Position | null {
  const [row, column, cycle] = (target as HTMLElement).dataset.cell?.split(" ").map(Number) ?? [];
  return row !== undefined && column !== undefined && cycle ? { row, column, cycle } : null;
}

function offerToDropSum(meeting: Meeting): void {
  toast(text().onlySum, { label: text().dropSum, run: () => edit(dropTotal(meeting)) });
}

interface CrosstableProps {
  event: EventDocument;
  standings: Standings | undefined;
  /** For teams. A tap or a typed digit opens the match, where it would enter a result. */
  matches?: {
    cellsAt: typeof cellsAt;
    Dialog: ComponentType<{ meeting: Picked; onClose: () => void }>;
  };
}

/** With the key that opened it. */
type Picked = Meeting & { typed?: string };

export function Crosstable({ event, standings, matches }: CrosstableProps) {
  const { players } = event;
  const cycles = cyclesOf(event);
  const [chosen, setChosen] = useState<Position | null>(null);
  const [picking, setPicking] = useState<Picked | null>(null);
  const [asking, setAsking] = useState<Asking | null>(null);
  const frame = useOverflow<HTMLDivElement>();
  const table = useRef<HTMLTableElement>(null);
  const { isBig, rows, columns, onScroll } = useViewport(players.length, cycles);
  const labels = players.map(playerName);
  const names = useMemo(() => (matches ? labels : shortNames(labels)), [labels.join("\n")]);
  const afterWithdrawals = players.some(({ withdrawn }) => withdrawn) ? standings : undefined;
  const drawn = players.slice(rows.from, rows.to);
  const opponents = players.slice(columns.from, columns.to);
  const cells = useMemo(
    () =>
      (matches?.cellsAt ?? cellsAt)(event, drawn, opponents, afterWithdrawals).map((row) =>
        JSON.stringify(row),
      ),
    [event, matches, afterWithdrawals, rows.from, rows.to, columns.from, columns.to],
  );

  // A cell that takes the focus is scrolled clear of the names, whose column is as wide as they need.
  useLayoutEffect(() => {
    const width = table.current?.querySelector("th")?.offsetWidth;
    if (width && frame.current) frame.current.style.scrollPaddingLeft = `${width}px`;
  }, [names, isPhone.value]);

  const meeting = chosen && meetingAt(event, chosen);
  const active = meeting && chosen;
  const firstDrawn = { row: rows.from, column: columns.from + Number(columns.from === rows.from), cycle: 1 };
  const tabStop = active && holds(rows, active.row) && holds(columns, active.column) ? active : firstDrawn;
  const ranked = hasResults(event) ? standings : undefined;
  const { standingOf, holdUnseen } = useRowsSeenFirst(frame, ranked);
  const isSum = ({ first, second }: Meeting) =>
    event.totals?.some((total) => meetingKey(total) === meetingKey({ first, second }));
  const pick = (game: Meeting) => (isSum(game) ? offerToDropSum(game) : setPicking(game));

  function record(game: Meeting, result: Result) {
    holdUnseen();
    editCrosstable(setResult(game, result));
  }

  /** Leaves the focus on the cell even where a click does not, as in Safari. */
  function focus({ row, column, cycle }: Position) {
    const find = (game: number) =>
      table.current?.querySelector<HTMLElement>(`[data-cell="${row} ${column} ${game}"]`);
    (find(cycle) ?? find(1))?.focus();
  }

  function onClick(click: MouseEvent) {
    const position = positionOf(click);
    const game = position && meetingAt(event, position);
    const { player, figure } = (click.target as HTMLElement).dataset;
    if (player && ranked) setAsking({ player: Number(player), figure: Number(figure) });
    if (!game) return;
    click.preventDefault();
    if (click.target !== document.activeElement) focus(position);
    // A stray tap must not lose a forfeit or undo what a withdrawal settled: there it opens the list of results.
    const isSettled =
      matches || isSum(game) || players[position.row]?.withdrawn || players[position.column]?.withdrawn;
    const next = click.type === "click" && !isSettled && NEXT_ON_CLICK[resultOf(current.value.event, game)];
    if (next) record(game, next);
    else pick(game);
  }

  function onKeyDown(press: KeyboardEvent) {
    if (press.ctrlKey || press.metaKey || press.altKey || press.isComposing) return;
    const position = positionOf(press);
    const game = position && meetingAt(event, position);
    if (!game) return moveBetweenNames(press);
    const next = moved(position, press.key, players.length, isSum(game) ? 1 : cycles);
    const result = !matches && resultOfKey(press.key, isTwoPoints(event));
    if (next) focus(next);
    else if (matches && /^[\d½]$/.test(press.key)) setPicking({ ...game, typed: press.key });
    else if (result && !isSum(game)) record(game, result);
    else if (result || (press.key === "Enter" && press.shiftKey)) pick(game);
    else return;
    press.preventDefault();
  }

  const shownColumn = Math.max(0, standings?.columns.findIndex(({ amongTied }) => !amongTied) ?? 0);
  const firstColumn = standings?.columns[shownColumn];
  const numbers = useMemo(
    () =>
      opponents.map(({ id, number }, index) => {
        const column = columns.from + index;
        const look = column === active?.column ? "active" : undefined;
        return (
          <th key={id} scope="col" colSpan={cycles} class={look} title={labels[column]}>
            {number || column + 1}
          </th>
        );
      }),
    [players, names, cycles, columns.from, columns.to, active?.column],
  );
  const Picker = matches?.Dialog ?? ResultDialog;
  const spacer = (count: number) => count > 0 && <tr style={{ height: `${count * CELL_PX}px` }} />;
  return (
    <>
      <div ref={frame} class="crosstable-frame" onScroll={onScroll}>
        <table
          ref={table}
          class={`crosstable${isBig ? " big" : ""}${cycles * players.length > 14 ? " dense" : ""}`}
          aria-label={text().crosstable}
          onClick={onClick}
          onContextMenu={(click) => positionOf(click) && onClick(click)}
          onKeyDown={onKeyDown}
          onFocusIn={(focusing) => setChosen(positionOf(focusing) ?? chosen)}
        >
          <thead>
            <tr>
              <th scope="col" class="name">
                {common().player}
              </th>
              <Gap games={columns.from * cycles} />
              {numbers}
              <Gap games={(players.length - columns.to) * cycles} />
              <th scope="col" class="points">
                {standings?.pointsHeader ?? common().points}
              </th>
              <th scope="col" class="figure" title={firstColumn?.name}>
                {firstColumn?.header ?? "…"}
              </th>
              <th scope="col" class="place">
                {common().place}
              </th>
            </tr>
          </thead>
          <tbody>
            {spacer(rows.from)}
            {drawn.map(({ id, name, number, withdrawn = false }, index) => {
              const row = rows.from + index;
              const standing = standingOf(id, row);
              return (
                <CrosstableRow
                  key={id}
                  {...{ row, id, name, names, cycles, withdrawn, shownColumn }}
                  number={number || row + 1}
                  firstColumn={columns.from}
                  cells={cells[index] ?? "[]"}
                  tabStop={row === tabStop.row ? `${tabStop.column} ${tabStop.cycle}` : ""}
                  isActive={row === active?.row}
                  look={standing && ranked && lookOf(standing, ranked)}
                  points={standing?.points}
                  figure={standing?.figures[shownColumn]}
                  place={standing?.place}
                />
              );
            })}
            {spacer(players.length - rows.to)}
          </tbody>
        </table>
      </div>
      <ActiveGame event={event} names={names} meeting={matches ? null : meeting} onPick={pick} />
      {picking && (
        <Picker
          event={event}
          meeting={picking}
          onPick={(result) => record(picking, result)}
          onClose={() => setPicking(null)}
        />
      )}
      {asking && <Explanation event={event} {...asking} onClose={() => setAsking(null)} />}
    </>
  );
}

function moveBetweenNames(press: KeyboardEvent): void {
  const row = (press.target as Element).closest("tr");
  const isDown = press.key === "Enter" || press.key === "ArrowDown";
  if (!isDown && press.key !== "ArrowUp") return;
  press.preventDefault();
  (isDown ? row?.nextElementSibling : row?.previousElementSibling)?.querySelector("input")?.focus();
}
