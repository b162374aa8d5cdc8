import { useState } from "preact/hooks";
import { setPlayer } from "../../document/edits";
import { movePlayer, removePlayer } from "../../document/edits/players";
import { setMembers, withIds } from "../../document/edits/teams";
import { hasPlayBegun } from "../../document/event";
import { MIN_PLAYERS } from "../../document/shape";
import { boardCount } from "../../document/teams/lineUps";
import type { TeamRow, TeamView } from "../../document/teams/view";
import type { Player } from "../../document/types";
import type { Message } from "../../engine/protocol";
import { ask } from "../../sync/answers";
import { reshape } from "../../sync/reschedule";
import { edit } from "../../sync/store";
import { Button } from "../base/Button";
import { Dialog } from "../base/Dialog";
import { Field, Select } from "../base/Field";
import { Input, WholeInput } from "../base/inputs";
import { playerName } from "../base/labels";
import { Messages } from "../base/Notice";
import { toast, toastWithUndo } from "../base/toast";
import { text } from "./messages";

const HIGHEST_RATING = 9999;

export function TeamDialog({ view, team, onClose }: { view: TeamView; team: TeamRow; onClose: () => void }) {
  const [names, setNames] = useState("");
  const [messages, setMessages] = useState<Message[]>();
  const { id, members = [] } = team;
  const row = view.players.indexOf(team);
  const title = playerName(team, row);
  const seated = new Set(
    view.games.flatMap(({ games = [], walkovers = [] }) => [
      ...games.flatMap(({ first, second }) => [first, second]),
      ...walkovers.map(({ player }) => player),
    ]),
  );
  const t = text();
  const change = (member: Player, fields: Partial<Player>) =>
    edit(
      setMembers(id, (all) => all.map((each) => (each.id === member.id ? { ...each, ...fields } : each))),
      `member ${member.id}`,
    );
  const raise = (member: Player, place: number) =>
    edit(
      setMembers(id, (all) => [
        ...all.slice(0, place - 1),
        member,
        ...all.slice(place - 1).filter((each) => each.id !== member.id),
      ]),
    );
  const drop = (member: Player) =>
    seated.has(member.id)
      ? toast(t.seated(member.name))
      : edit(setMembers(id, (all) => all.filter((each) => each.id !== member.id)));

  /** False if the text could not be read. */
  async function add(): Promise<boolean> {
    if (!names.trim()) return true;
    setNames("");
    const { value, problems } = await ask("organise.entrants", { names });
    setMessages(problems ?? value.warnings);
    if (value) edit(setMembers(id, (all) => [...all, ...withIds(value.players)]));
    else setNames(names);
    return Boolean(value);
  }

  async function remove() {
    onClose();
    toastWithUndo(`${t.removed(title)} ${await reshape(removePlayer(id))}`);
  }

  const actions = (
    <>
      {view.players.length > MIN_PLAYERS && (
        <Button kind="danger" onClick={remove}>
          {t.remove}
        </Button>
      )}
      <Button kind="primary" onClick={async () => (await add()) && onClose()}>
        {t.done}
      </Button>
    </>
  );
  return (
    <Dialog title={title} onClose={onClose} actions={actions}>
      <div class="columns">
        <Input
          label={t.name}
          value={team.name}
          onChange={(name) => edit(setPlayer(id, { name }), `name ${id}`)}
        />
        {!hasPlayBegun(view) && (
          <Select
            label={t.number}
            value={String(row)}
            options={view.players.map((_, place) => [String(place), String(place + 1)])}
            onChange={(place) => reshape(movePlayer(id, Number(place)))}
          />
        )}
      </div>
      {members.length > 0 && <h3>{t.roster}</h3>}
      {members.map((member, place) => (
        <div key={member.id} class="member">
          <small>{place < boardCount(view) ? place + 1 : t.reserve}</small>
          <Input
            label={t.member(place + 1)}
            value={member.name}
            onChange={(name) => change(member, { name })}
          />
          <WholeInput
            label={t.rating}
            value={member.rating}
            most={HIGHEST_RATING}
            onChange={(rating) => change(member, { rating })}
          />
          <Button
            kind="quiet"
            icon="up"
            label={t.up(member.name)}
            disabled={!place}
            onClick={() => raise(member, place)}
          />
          <Button kind="quiet" icon="close" label={t.drop(member.name)} onClick={() => drop(member)} />
        </div>
      ))}
      <Field label={t.morePlayers}>
        <textarea
          rows={members.length ? 2 : 6}
          value={names}
          onInput={({ currentTarget }) => setNames(currentTarget.value)}
        />
      </Field>
      <Button icon="plus" aria-disabled={!names.trim()} onClick={add}>
        {t.add}
      </Button>
      <Messages messages={messages} kind={names ? "error" : "warning"} />
    </Dialog>
  );
}
