import type { ComponentChildren } from "preact";
import { useMemo } from "preact/hooks";
import { setPlayer } from "../../document/edits";
import { namesakeOf } from "../../document/names";
import type { PlayerId, Result } from "../../document/types";
import { current, edit } from "../../sync/store";
import { controls } from "../base/controlMessages";
import { cellSign, showsTwoPoints } from "../base/labels";
import { common } from "../base/messages";
import { hasLongWord } from "../base/shortNames";
import { toast } from "../base/toast";
import { offerNames } from "../known/naming";
import type { Cell } from "./cells";
import { text } from "./messages";
import { CELL_PX } from "./useViewport";

const LOOK: Partial<Record<Result, string>> = { "1-0": "win", "1/2-1/2": "draw", "0-1": "loss", "*": "open" };

function warnOfNamesake(id: PlayerId): void {
  const namesake = namesakeOf(current.value.event, id);
  if (namesake) toast(controls().namesake(namesake.name));
}

/** The room that the columns out of view would take. */
export const Gap = ({ games }: { games: number }) =>
  games > 0 ? <td class="gap" style={{ minWidth: `${games * CELL_PX}px` }} /> : null;

interface CellsProps {
  row: number;
  id: number;
  number: number;
  name: string;
  withdrawn: boolean;
  /** Of every player, as shown. */
  names: string[];
  cycles: number;
  twoPoints: boolean;
  firstColumn: number;
  /** The drawn cells as JSON, so that equal text spares the redraw. */
  cells: string;
  /** "column cycle" of the cell that Tab reaches, if it is in this row. */
  tabStop: string;
  isActive: boolean;
}

/** A player's name and games. */
function PlayerCells(props: CellsProps) {
  const { row, id, number, name, withdrawn, names, cycles, firstColumn, tabStop, isActive } = props;
  const cells: Cell[] = JSON.parse(props.cells);
  const nameLook = [withdrawn && "withdrawn", !name.trim() && "unnamed", hasLongWord(names[row]) && "long"];
  const t = text();

  function button(column: number, cycle: number, sign: string, meaning: string, kind: string) {
    const isStop = tabStop === `${column} ${cycle}`;
    return (
      <button
        type="button"
        class={isStop && isActive ? `${kind} active` : kind}
        data-cell={`${row} ${column} ${cycle}`}
        tabIndex={isStop ? 0 : -1}
        aria-label={`${names[row]} — ${names[column]}${meaning}`}
      >
        {sign}
      </button>
    );
  }

  function cellsOf(cell: Cell, column: number) {
    if (column === row) return <td key={column} class="diagonal" colSpan={cycles} />;
    if ("sum" in cell) {
      return (
        <td key={column} colSpan={cycles}>
          {button(column, 1, `Σ${cell.sum}`, `: ${cell.sum}, ${t.sumOf(cell.of)}`, "sum")}
        </td>
      );
    }
    return cell.map(([result, fate, points], index) => {
      const cycle = cycles > 1 ? `, ${common().cycle(index + 1)}` : "";
      const meaning = `${cycle}: ${common().results[result]}${points ? ` ${points}` : ""}${fate ? `, ${t.fates[fate]}` : ""}`;
      return (
        <td key={`${column} ${index}`} class={index ? "later" : undefined}>
          {button(
            column,
            index + 1,
            points ?? cellSign(result, props.twoPoints),
            meaning,
            fate ?? LOOK[result] ?? "rare",
          )}
        </td>
      );
    });
  }

  // Preact passes over a node that it has drawn before, so a tap redraws one cell of the row.
  const drawn = useMemo(() => new Map<string, ComponentChildren>(), [row, names, cycles, props.twoPoints, t]);
  function reusedCellsOf(cell: Cell, column: number) {
    if (tabStop.startsWith(`${column} `) || "sum" in cell) return cellsOf(cell, column);
    const key = `${column} ${cell}`;
    if (!drawn.has(key)) drawn.set(key, cellsOf(cell, column));
    return drawn.get(key);
  }

  return (
    <>
      <th scope="row" class={isActive ? "name active" : "name"} title={withdrawn ? t.withdrawn : undefined}>
        <div>
          <small>{number}</small>
          <span class={nameLook.filter(Boolean).join(" ")}>{names[row]}</span>
          <input
            data-undoable
            value={name}
            placeholder={names[row]}
            aria-label={t.nameOf(number)}
            autocomplete="off"
            autocapitalize="words"
            enterkeyhint="next"
            spellcheck={false}
            onChange={() => warnOfNamesake(id)}
            onInput={({ currentTarget: field }) => {
              edit(setPlayer(id, { name: field.value }), `name ${id}`);
              offerNames(id, field);
            }}
          />
        </div>
      </th>
      <Gap games={firstColumn * cycles} />
      {cells.flatMap((cell, index) => reusedCellsOf(cell, firstColumn + index))}
      <Gap games={(names.length - firstColumn - cells.length) * cycles} />
    </>
  );
}

interface RowProps extends Omit<CellsProps, "twoPoints"> {
  look: string | undefined;
  points: string | undefined;
  /** Which column of the standings the figure is from. */
  shownColumn: number;
  figure: string | undefined;
  place: string | undefined;
}

/**
 * Like any component that reads a signal, it is redrawn only if a prop differs, and so are its games.
 * The table handles a tap on a figure by its data attributes.
 */
export const CrosstableRow = ({ look, points, shownColumn, figure, place, ...player }: RowProps) => (
  <tr class={look}>
    <PlayerCells {...player} twoPoints={showsTwoPoints.value} />
    <td class="points" data-player={player.id} data-figure={0}>
      {points}
    </td>
    <td class="figure" data-player={player.id} data-figure={shownColumn + 1}>
      {figure}
    </td>
    <td class="place" data-player={player.id} data-figure={shownColumn + 1}>
      {place}
    </td>
  </tr>
);
