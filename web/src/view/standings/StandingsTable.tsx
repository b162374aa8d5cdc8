import type { ComponentChildren } from "preact";
import { useMemo } from "preact/hooks";
import type { PlayerId } from "../../document/types";
import type { Row, Standings } from "../../engine/operations/ranking";
import { Icon } from "../base/Icon";
import { common } from "../base/messages";
import { Scroller } from "../base/Scroller";
import { isPhone } from "../base/screen";
import { hasLongWord, withShortNames } from "../base/shortNames";
import { text } from "./messages";
import { RowGroup } from "./RowGroup";
import { SeenFirst } from "./SeenFirst";
import "./standings.css";

const WHOLE_UP_TO_ROWS = 150;
const GROUP_ROWS = 20;

/** More columns, after the figures. */
export interface ExtraColumns {
  head: ComponentChildren;
  legend?: string;
  cells: (player: PlayerId) => ComponentChildren;
}

export interface Asking {
  player: PlayerId;
  /** The figure to open first: 0 for the points, then one for each column. */
  figure?: number | undefined;
}

export interface StandingsTableProps {
  standings: Standings;
  /** Told of a tap on a row or a figure. */
  onAsk?: (asking: Asking) => void;
  extra?: ExtraColumns;
  /** Shows every row at once, as for print. Otherwise a long table draws only the rows near the screen. */
  whole?: boolean;
}

export function StandingsTable({ standings, onAsk, extra, whole }: StandingsTableProps) {
  const { columns } = standings;
  const rows =
    isPhone.value && !whole && !standings.pointsHeader ? withShortNames(standings.rows) : standings.rows;
  const names = useMemo(() => columns.map(({ name }) => name), [JSON.stringify(columns)]);
  const always = whole || rows.length <= WHOLE_UP_TO_ROWS ? rows.length : GROUP_ROWS;
  const draw = (from: number, to: number) =>
    rows
      .slice(from, to)
      .map((row, index) => (
        <StandingsRow
          key={row.id}
          content={JSON.stringify(row)}
          bracket={bracketOf(row, rows[from + index - 1], rows[from + index + 1])}
          isWinner={isWinner(row, standings)}
          names={names}
          extra={extra}
          onAsk={onAsk}
        />
      ));
  const t = common();
  return (
    <Scroller label={standingsTitle(standings)}>
      <SeenFirst>
        <table class="table standings">
          <thead>
            <tr>
              <th scope="col">{t.place}</th>
              <th scope="col" class="text">
                {standings.nameHeader ?? t.player}
              </th>
              <th scope="col">{standings.pointsHeader ?? t.points}</th>
              {columns.map(({ header, name }, index) => (
                <th key={index} scope="col" title={name}>
                  {header}
                </th>
              ))}
              {extra?.head}
            </tr>
          </thead>
          <tbody>{draw(0, always)}</tbody>
          {Array.from({ length: Math.ceil((rows.length - always) / GROUP_ROWS) }, (_, group) => {
            const from = always + group * GROUP_ROWS;
            const to = Math.min(rows.length, from + GROUP_ROWS);
            return <RowGroup key={`${from} ${to}`} count={to - from} rows={() => draw(from, to)} />;
          })}
        </table>
      </SeenFirst>
    </Scroller>
  );
}

export const isWinner = ({ rank }: Row, { provisional }: Standings): boolean => rank === 1 && !provisional;

export const standingsTitle = (standings: Standings | undefined): string =>
  standings?.provisional === false ? text().finalStandings : text().standings;

function bracketOf({ level }: Row, above?: Row, below?: Row): string {
  if (level === null) return "";
  return `level${above?.level === level ? "" : " first"}${below?.level === level ? "" : " last"}`;
}

interface RowProps {
  /** The row as JSON: every answer brings new objects, and equal text spares the redraw. */
  content: string;
  bracket: string;
  isWinner: boolean;
  names: string[];
  extra: ExtraColumns | undefined;
  onAsk: ((asking: Asking) => void) | undefined;
}

function StandingsRow({ content, bracket, isWinner, names, extra, onAsk }: RowProps) {
  const { id, name, rank, place, points, figures, decidedBy }: Row = JSON.parse(content);
  function onClick({ target }: MouseEvent) {
    const figure = (target as HTMLElement).dataset.figure;
    onAsk?.({ player: id, figure: figure ? Number(figure) : undefined });
  }
  return (
    <tr
      class={`${bracket}${isWinner ? " winner" : ""}${rank === null ? " struck" : ""}${onAsk ? " explains" : ""}`}
      onClick={onClick}
    >
      {/* The name's button is the way in by keyboard, and the explanation holds every figure. */}
      <td class="place" title={bracket ? text().level : undefined}>
        {place}
      </td>
      <th scope="row" class={hasLongWord(name) ? "text long" : "text"}>
        {onAsk ? <button type="button">{name}</button> : name}
        {isWinner && <Icon name="cup" />}
      </th>
      <td class="points" data-figure={0}>
        {points}
      </td>
      {figures.map((figure, index) => (
        <td
          key={index}
          class={index === decidedBy ? "decides" : undefined}
          title={index === decidedBy ? `${names[index]}: ${text().decides}` : undefined}
          data-figure={index + 1}
        >
          {figure}
        </td>
      ))}
      {extra?.cells(id)}
    </tr>
  );
}

export function StatusBadge({ standings: { provisional, openGames } }: { standings: Standings }) {
  const t = text();
  if (!provisional) return <span class="badge good">{t.final}</span>;
  return (
    <span class="badge">{openGames ? `${t.provisional} · ${t.openGames(openGames)}` : t.provisional}</span>
  );
}
