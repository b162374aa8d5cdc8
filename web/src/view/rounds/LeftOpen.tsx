import { useState } from "preact/hooks";
import { gameKey } from "../../document/games";
import type { EventDocument, Game } from "../../document/types";
import { Card } from "../base/parts";
import { Boards } from "./Boards";

/** Open games of other rounds. Each stays once it has a result, or the next would slide under the finger. */
export function LeftOpen({ event, games, title }: { event: EventDocument; games: Game[]; title: string }) {
  const [listed] = useState(() => new Set<string>());
  for (const game of games) listed.add(gameKey(game));
  const shown = event.games.filter((game) => listed.has(gameKey(game)));
  if (!shown.length) return null;
  return (
    <Card title={title}>
      <Boards event={event} games={shown} namesRounds />
    </Card>
  );
}
