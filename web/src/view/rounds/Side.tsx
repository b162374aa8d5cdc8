import type { EventDocument, Exact, Game, PlayerId } from "../../document/types";
import { decimals } from "../../sync/language";
import { playerNames } from "../base/labels";
import { common } from "../base/messages";
import { shortNames } from "../base/shortNames";
import { text } from "./messages";

function pointsText(points: Exact): string {
  const written = String(points);
  return (decimals.value ? written : written.replace(/^(-?)0?(\d*)\.5$/, "$1$2½")).replace(
    ".",
    common().decimalMark,
  );
}

/** Two of them must fit beside a board's buttons. */
export function fittingNames(event: EventDocument): Map<PlayerId, string | undefined> {
  const short = shortNames([...playerNames(event).values()]);
  return new Map(event.players.map(({ id }, row) => [id, short[row]]));
}

interface SideProps {
  game: Game;
  side: "white" | "black";
  name: string | undefined;
  /** Those that a Swiss game was paired on. */
  showsPoints?: boolean;
}

export function Side({ game, side, name, showsPoints }: SideProps) {
  const points = showsPoints && game.round !== 1 ? game.paired?.scores[side === "white" ? 0 : 1] : undefined;
  return (
    <span class={`side ${side}`}>
      {game.first_is_white && <i role="img" aria-label={text()[side]} />}
      {name}
      {points !== undefined && <small title={common().points}>({pointsText(points)})</small>}
    </span>
  );
}
