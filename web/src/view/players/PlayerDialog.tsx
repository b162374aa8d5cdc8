import { useState } from "preact/hooks";
import { setPlayer } from "../../document/edits";
import { namesakeOf } from "../../document/names";
import type { EventDocument, Player, PlayerId } from "../../document/types";
import { edit } from "../../sync/store";
import { controls } from "../base/controlMessages";
import { Input } from "../base/inputs";
import { NamesFor } from "../known/KnownNames";
import { EntrantDialog, StartNumber } from "./EntrantDialog";
import { text } from "./messages";
import { PlayerFields } from "./PlayerFields";

export function PlayerDialog({
  event,
  id,
  onClose,
}: {
  event: EventDocument;
  id: PlayerId;
  onClose: () => void;
}) {
  const [isNaming, setNaming] = useState(false);
  const player = event.players.find((each) => each.id === id);
  if (!player) return null;
  const set = (fields: Partial<Player>, column: string) => edit(setPlayer(id, fields), `${column} ${id}`);
  return (
    <EntrantDialog event={event} entrant={player} onClose={onClose}>
      <Input
        label={text().fields.name}
        value={player.name}
        hint={namesakeOf(event, id) && controls().namesake(player.name)}
        onChange={(name) => {
          set({ name }, "name");
          setNaming(true);
        }}
      />
      {isNaming && <NamesFor player={id} onDone={() => setNaming(false)} />}
      <div class="fields">
        <StartNumber event={event} entrant={player} />
        <PlayerFields player={player} among={event.players} onChange={set} />
      </div>
    </EntrantDialog>
  );
}
