import { useState } from "preact/hooks";
import { setPlayer } from "../../document/edits";
import { addMembers, raiseMember } from "../../document/edits/rosters";
import { boardCount } from "../../document/teams/points";
import type { TeamRow, TeamView } from "../../document/teams/view";
import type { PlayerId } from "../../document/types";
import type { Message } from "../../engine/protocol";
import { ask } from "../../sync/answers";
import { edit } from "../../sync/store";
import { Button } from "../base/Button";
import { Field } from "../base/Field";
import { Input } from "../base/inputs";
import { Messages } from "../base/Notice";
import { EntrantDialog, StartNumber } from "../players/EntrantDialog";
import { MemberDialog } from "./MemberDialog";
import { text } from "./messages";
import { memberNames } from "./names";

export function TeamDialog({ view, team, onClose }: { view: TeamView; team: TeamRow; onClose: () => void }) {
  const [typed, setTyped] = useState("");
  const [messages, setMessages] = useState<Message[]>();
  const [opened, setOpened] = useState<PlayerId | null>(null);
  const { id, members = [] } = team;
  const member = members.find((each) => each.id === opened);
  const names = memberNames(view);
  const t = text();

  /** False if the text could not be read. */
  async function add(): Promise<boolean> {
    if (!typed.trim()) return true;
    setTyped("");
    const { value, problems } = await ask("reading.entrants", { names: typed });
    setMessages(problems ?? value.warnings);
    if (value) edit(addMembers(id, value.players));
    else setTyped(typed);
    return Boolean(value);
  }

  return (
    <>
      <EntrantDialog
        event={view}
        entrant={team}
        onClose={onClose}
        onDone={async () => (await add()) && onClose()}
      >
        <div class="columns">
          <Input
            label={t.name}
            value={team.name}
            onChange={(name) => edit(setPlayer(id, { name }), `name ${id}`)}
          />
          <StartNumber event={view} entrant={team} />
        </div>
        {members.length > 0 && <h3>{t.roster}</h3>}
        <ol class="plain-list entrants members">
          {members.map((each, place) => (
            <li key={each.id}>
              <button type="button" onClick={() => setOpened(each.id)}>
                <small>{place < boardCount(view) ? place + 1 : t.reserve}</small>
                <span>{names.get(each.id)}</span>
                <small>{each.rating}</small>
              </button>
              <Button
                kind="quiet"
                icon="up"
                label={t.up(names.get(each.id) ?? "")}
                disabled={!place}
                onClick={() => edit(raiseMember(id, each.id))}
              />
            </li>
          ))}
        </ol>
        <Field label={t.morePlayers}>
          <textarea
            rows={members.length ? 2 : 6}
            value={typed}
            onInput={({ currentTarget }) => setTyped(currentTarget.value)}
          />
        </Field>
        <Button icon="plus" aria-disabled={!typed.trim()} onClick={add}>
          {t.add}
        </Button>
        <Messages messages={messages} kind={typed ? "error" : "warning"} />
      </EntrantDialog>
      {member && <MemberDialog view={view} team={id} member={member} onClose={() => setOpened(null)} />}
    </>
  );
}
