import type { EventDocument, Game, PlayerId } from "../../document/types";
import { playerNames, pointsText } from "../base/labels";
import { common } from "../base/messages";
import { shortNames } from "../base/shortNames";
import { text } from "./messages";

/** Two of them must fit beside a board's buttons. */
export function fittingNames(event: EventDocument): Map<PlayerId, string | undefined> {
  const short = shortNames([...playerNames(event).values()]);
  return new Map(event.players.map(({ id }, row) => [id, short[row]]));
}

interface SideProps {
  game: Game;
  side: "white" | "black";
  name: string | undefined;
}

/** In a Swiss, with the points that the game was paired on. */
export function Side({ game, side, name }: SideProps) {
  const points = game.round !== 1 ? game.paired?.scores[side === "white" ? 0 : 1] : undefined;
  return (
    <span class={`side ${side}`}>
      {game.first_is_white && <i role="img" aria-label={text()[side]} />}
      <span>{name}</span>
      {points !== undefined && <small title={common().points}>({pointsText(points)})</small>}
    </span>
  );
}
