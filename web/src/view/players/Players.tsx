import { useState } from "preact/hooks";
import type { EventDocument, PlayerId } from "../../document/types";
import { Icon } from "../base/Icon";
import { playerName } from "../base/labels";
import { Card } from "../base/parts";
import { text } from "./messages";
import { Paste } from "./Paste";
import { PlayerDialog } from "./PlayerDialog";
import "./players.css";

export function Players({ event }: { event: EventDocument }) {
  const [opened, setOpened] = useState<PlayerId | null>(null);
  const t = text();
  return (
    <Card title={`${t.players} · ${event.players.length}`}>
      <Paste isFirst={event.players.every(({ name }) => !name.trim())} />
      <ol class="plain-list entrants">
        {event.players.map((player, row) => (
          <li key={player.id}>
            <button type="button" onClick={() => setOpened(player.id)}>
              <small>{player.number ?? row + 1}</small>
              <span>
                {playerName(player, row)}{" "}
                <small>
                  {[
                    player.title,
                    player.rating && t.rated(player.rating),
                    player.birth && t.born(player.birth.slice(0, 4)),
                    player.club,
                    player.federation,
                    player.withdrawn && t.withdrawn,
                  ]
                    .filter(Boolean)
                    .join(" · ")}
                </small>
              </span>
              <Icon name="right" />
            </button>
          </li>
        ))}
      </ol>
      {opened !== null && <PlayerDialog event={event} id={opened} onClose={() => setOpened(null)} />}
    </Card>
  );
}
