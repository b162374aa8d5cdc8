import { useState } from "preact/hooks";
import { addPlayers } from "../../document/edits";
import type { EventDocument, PlayerId } from "../../document/types";
import type { Message } from "../../engine/protocol";
import { ask } from "../../sync/answers";
import { reshape } from "../../sync/reschedule";
import { current } from "../../sync/store";
import { Button } from "../base/Button";
import { Field } from "../base/Field";
import { Icon } from "../base/Icon";
import { playerName } from "../base/labels";
import { Messages, Waiting } from "../base/Notice";
import { Card } from "../base/parts";
import { toastWithUndo } from "../base/toast";
import { text } from "./messages";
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

function Paste({ isFirst }: { isFirst: boolean }) {
  const [names, setNames] = useState("");
  const [state, setState] = useState<{ isReading?: boolean; messages?: Message[] | undefined }>({});
  const t = text();

  async function add() {
    if (!names.trim() || state.isReading) return;
    const { id } = current.value;
    setState({ isReading: true });
    const { value, problems } = await ask("organise.entrants", { names });
    setState({ messages: problems ?? value.warnings });
    if (!value || current.value.id !== id) return;
    setNames("");
    const said = await reshape(addPlayers(value.players));
    toastWithUndo(`${t.added(value.players.length)} ${said}`);
  }

  return (
    <>
      <Field label={isFirst ? t.paste : t.pasteMore} hint={isFirst ? t.pasteHint : undefined}>
        <textarea
          rows={isFirst || names.includes("\n") ? 6 : 1}
          value={names}
          onInput={({ currentTarget }) => setNames(currentTarget.value)}
        />
      </Field>
      <Button kind={isFirst ? "primary" : undefined} icon="plus" aria-disabled={!names.trim()} onClick={add}>
        {t.add}
      </Button>
      {state.isReading && <Waiting />}
      <Messages messages={state.messages} kind={names ? "error" : "warning"} />
    </>
  );
}
