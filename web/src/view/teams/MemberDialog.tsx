import { dropMember, setMember } from "../../document/edits/rosters";
import { isSeated } from "../../document/teams/lineUps";
import { type TeamView, wholeEvent } from "../../document/teams/view";
import type { Player, PlayerId } from "../../document/types";
import { edit } from "../../sync/store";
import { Button } from "../base/Button";
import { Dialog } from "../base/Dialog";
import { Input } from "../base/inputs";
import { text as players } from "../players/messages";
import { PlayerFields } from "../players/PlayerFields";
import { text } from "./messages";
import { memberNames } from "./names";

interface MemberProps {
  view: TeamView;
  team: PlayerId;
  member: Player;
  onClose: () => void;
}

export function MemberDialog({ view, team, member, onClose }: MemberProps) {
  const { id } = member;
  const mustStay = isSeated(view, id);
  const set = (fields: Partial<Player>, column: string) =>
    edit(setMember(team, id, fields), `${column} ${id}`);
  const t = text();
  const actions = (
    <>
      {!mustStay && (
        <Button kind="danger" onClick={() => edit(dropMember(team, id)) && onClose()}>
          {t.drop}
        </Button>
      )}
      <Button kind="primary" onClick={onClose}>
        {players().done}
      </Button>
    </>
  );
  return (
    <Dialog title={memberNames(view).get(id) ?? ""} onClose={onClose} actions={actions}>
      <Input label={players().fields.name} value={member.name} onChange={(name) => set({ name }, "name")} />
      <div class="fields">
        <PlayerFields player={member} among={wholeEvent(view).players} onChange={set} />
      </div>
      {mustStay && <small>{t.seated}</small>}
    </Dialog>
  );
}
