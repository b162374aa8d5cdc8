import { setPlayer } from "../../document/edits";
import type { Player, PlayerId } from "../../document/types";
import { edit } from "../../sync/store";
import { Button } from "../base/Button";
import { controls } from "../base/controlMessages";
import { playerName } from "../base/labels";
import { common } from "../base/messages";
import { readWhole } from "../base/numbers";
import { toast, toastWithUndo } from "../base/toast";
import { useGrowingList } from "../base/useGrowingList";
import { offerNames } from "../known/naming";
import { text as listing } from "../standings/messages";
import { text } from "./messages";
import { PlayerField, RANGES } from "./PlayerFields";

const COLUMNS = ["name", "rating", "birth", "title", "club", "federation", "national_id", "fide_id"] as const;
const ROWS_AT_A_TIME = 100;
const ROW_STEPS: Record<string, number> = { Enter: 1, ArrowDown: 1, ArrowUp: -1 };

interface GridProps {
  players: Player[];
  onOpen: (player: PlayerId) => void;
}

/** Rows and columns of fields, from 0. */
function positionOf({ target }: Event): { row: number; column: number } | null {
  const cell = target instanceof HTMLInputElement && target.closest("td");
  return cell
    ? { row: (cell.parentElement as HTMLTableRowElement).sectionRowIndex, column: cell.cellIndex - 1 }
    : null;
}

function moveByKeys(press: KeyboardEvent): void {
  const at = positionOf(press);
  const step = ROW_STEPS[press.key];
  if (!at || !step || press.isComposing) return;
  press.preventDefault();
  const { rows } = press.currentTarget as HTMLTableSectionElement;
  const field = rows[at.row + step]?.querySelectorAll("input")[at.column];
  field?.focus();
  field?.select();
}

function offerIfName(typing: Event, players: Player[]): void {
  const at = positionOf(typing);
  const player = at && COLUMNS[at.column] === "name" && players[at.row];
  if (player) offerNames(player.id, typing.target as HTMLElement);
}

/** Cells copied from a spreadsheet fill the grid from the chosen field: all of them, or none. */
function pasteBlock(paste: ClipboardEvent, players: Player[]): void {
  const at = positionOf(paste);
  const copied = paste.clipboardData?.getData("text/plain").replace(/\r?\n$/, "") ?? "";
  if (!at || !/[\t\n]/.test(copied)) return;
  paste.preventDefault();
  const { least, most } = RANGES.rating;
  const edits = [];
  for (const [down, line] of copied.split("\n").entries()) {
    for (const [across, cell] of line.split("\t").entries()) {
      const [player, key, typed] = [players[at.row + down], COLUMNS[at.column + across], cell.trim()];
      if (!player || !key) return void toast(text().blockTooBig);
      const figure = key === "rating" && typed ? readWhole(typed, common().decimalMark, least, most) : "";
      if (figure === null) {
        return void toast(`${text().notARating(typed)} ${controls().wholeNumber(least, most)}`);
      }
      edits.push(setPlayer(player.id, { [key]: key === "rating" ? Number(figure) || null : typed }));
    }
  }
  (paste.target as HTMLElement).blur();
  if (edit(edits)) toastWithUndo(text().blockPasted);
}

export default function Grid({ players, onOpen }: GridProps) {
  const [shown, showMore] = useGrowingList(players, listing().showMore, ROWS_AT_A_TIME);
  const t = text();
  return (
    <>
      <table class="players-grid" aria-label={t.players}>
        <thead>
          <tr>
            <td />
            {COLUMNS.map((key) => (
              <th key={key} scope="col" class={key}>
                {t.fields[key]}
              </th>
            ))}
            <td />
          </tr>
        </thead>
        <tbody
          onInput={(typing) => offerIfName(typing, players)}
          onKeyDown={moveByKeys}
          onPaste={(paste) => pasteBlock(paste, players)}
        >
          {shown.map((player, row) => (
            <GridRow key={player.id} player={player} row={row} onOpen={onOpen} />
          ))}
        </tbody>
      </table>
      {showMore}
      <small>{t.gridHint}</small>
    </>
  );
}

function GridRow({ player, row, onOpen }: { player: Player; row: number } & Pick<GridProps, "onOpen">) {
  const t = text();
  const number = player.number ?? row + 1;
  const set = (fields: Partial<Player>, column: string) =>
    edit(setPlayer(player.id, fields), `${column} ${player.id}`);
  return (
    <tr class={player.withdrawn ? "withdrawn" : undefined}>
      <th scope="row">{number}</th>
      {COLUMNS.map((key) => (
        <td key={key}>
          <PlayerField player={player} column={key} label={`${t.fields[key]} ${number}`} onChange={set} />
        </td>
      ))}
      <td>
        <Button
          kind="quiet"
          icon="more"
          label={t.moreAbout(playerName(player, row))}
          onClick={() => onOpen(player.id)}
        />
      </td>
    </tr>
  );
}
