import type { PlayerId } from "../../document/types";
import type { Pick, Picks, WinnersGrid } from "../../engine/operations/outlook";
import { Scroller } from "../base/Scroller";
import { hasLongWord } from "../base/shortNames";

const HUES = [155, 35, 225, 330, 90, 280];

interface WinnersProps {
  grid: WinnersGrid;
  /** The standings, by which the colours are given out. */
  order: PlayerId[];
  onTry: (picks: Picks) => void;
}

/** A cell is striped in the colours of all who can win there, and names them. */
export function Winners({ grid: { caption, games, head, rows }, order, onTry }: WinnersProps) {
  const named = new Set(rows.flatMap(({ cells }) => cells.flatMap(({ winners }) => winners)));
  const contenders = order.filter((id) => named.has(id));
  function background(winners: PlayerId[]): string {
    const bands = winners.map((id, index) => {
      const hue = HUES[contenders.indexOf(id) % HUES.length];
      return `hsl(${hue} 70% 50% / 28%) 0 ${(100 * (index + 1)) / winners.length}%`;
    });
    return `linear-gradient(100deg, ${bands.join()})`;
  }
  function tryCell(...chosen: number[]) {
    const picks: Picks = [];
    for (const [axis, game] of games.entries()) picks[game] = chosen[axis] as Pick;
    onTry(picks);
  }
  return (
    <>
      <p class="outlook-caption">{caption}</p>
      <Scroller label={caption}>
        <table class="outlook-winners">
          <thead>
            <tr>
              <td />
              {head.map((label) => (
                <th key={label} scope="col">
                  {label}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {rows.map(({ head: label, cells }, row) => (
              <tr key={label}>
                <th scope="row">{label}</th>
                {cells.map(({ text, winners }, column) => (
                  <td key={column} style={{ background: background(winners) }}>
                    <button
                      type="button"
                      class={hasLongWord(text) ? "long" : undefined}
                      onClick={() => tryCell(row, column)}
                    >
                      {text}
                    </button>
                  </td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      </Scroller>
    </>
  );
}
