import { useState } from "preact/hooks";
import { addTeams } from "../../document/edits/teams";
import { teamView } from "../../document/teams/view";
import type { PlayerId } from "../../document/types";
import type { Message } from "../../engine/protocol";
import { ask } from "../../sync/answers";
import { reshape } from "../../sync/reschedule";
import { current, useEvent } from "../../sync/store";
import { Button } from "../base/Button";
import { Field } from "../base/Field";
import { playerName } from "../base/labels";
import { Messages, Waiting } from "../base/Notice";
import { Card } from "../base/parts";
import { toastWithUndo } from "../base/toast";
import { BoardsStepper } from "./BoardsStepper";
import { text } from "./messages";
import { TeamDialog } from "./TeamDialog";

/** The teams with their rosters, and the field that takes more. */
export default function Rosters() {
  const view = teamView(useEvent());
  const [opened, setOpened] = useState<PlayerId | null>(null);
  const isFirst = view.players.every(({ name, members }) => !name.trim() && !members?.length);
  const team = view.players.find(({ id }) => id === opened);
  const t = text();
  return (
    <Card title={t.teams}>
      <div class="size-controls team-size">
        <BoardsStepper view={view} />
      </div>
      {!isFirst && (
        <ol class="plain-list rosters">
          {view.players.map((each, row) => (
            <li key={each.id}>
              <button type="button" onClick={() => setOpened(each.id)}>
                <small>{each.number || row + 1}</small>
                <span>
                  <b class={each.withdrawn ? "withdrawn" : undefined}>{playerName(each, row)}</b>
                  <small>{each.members?.map(({ name }) => name).join("; ") || t.players(0)}</small>
                </span>
              </button>
            </li>
          ))}
        </ol>
      )}
      <Paste isFirst={isFirst} />
      {team && <TeamDialog view={view} team={team} onClose={() => setOpened(null)} />}
    </Card>
  );
}

function Paste({ isFirst }: { isFirst: boolean }) {
  const [names, setNames] = useState("");
  const [state, setState] = useState<{ isReading?: boolean; messages?: Message[] }>({});
  const t = text();

  async function read() {
    if (!names.trim() || state.isReading) return;
    const { id } = current.value;
    setState({ isReading: true });
    const { value, problems } = await ask("teams.rosters", { names });
    setState({ messages: problems ?? value.warnings });
    if (!value || current.value.id !== id) return;
    setNames("");
    toastWithUndo(`${t.added(value.rosters.length)} ${await reshape(addTeams(value.rosters))}`);
  }

  return (
    <>
      <Field label={isFirst ? t.paste : t.pasteMore} hint={t.pasteHint}>
        <textarea
          rows={isFirst || names.includes("\n") ? 8 : 1}
          value={names}
          placeholder={isFirst ? t.sample : undefined}
          onInput={({ currentTarget }) => setNames(currentTarget.value)}
        />
      </Field>
      <Button kind={isFirst ? "primary" : undefined} icon="plus" aria-disabled={!names.trim()} onClick={read}>
        {t.add}
      </Button>
      {state.isReading && <Waiting />}
      <Messages messages={state.messages} kind={names ? "error" : "warning"} />
    </>
  );
}
