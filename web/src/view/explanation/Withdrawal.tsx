import { setPlayer } from "../../document/edits";
import type { PlayerId } from "../../document/types";
import { edit, useCompetitors } from "../../sync/store";
import { useAnswer } from "../../sync/useAnswer";
import { Button } from "../base/Button";
import { Dialog } from "../base/Dialog";
import { playerNames } from "../base/labels";
import { common } from "../base/messages";
import { Messages, Notice, Waiting } from "../base/Notice";
import { toastWithUndo } from "../base/toast";
import { StandingsTable } from "../standings/StandingsTable";
import { text } from "./messages";

/** Shows what a withdrawal would do to the table, and then applies it. */
export default function Withdrawal({ player, onClose }: { player: PlayerId; onClose: () => void }) {
  const event = useCompetitors();
  const { value, problems } = useAnswer("ranking.withdrawal", { event, player });
  const name = playerNames(event).get(player) ?? "";
  const t = text();

  function apply() {
    edit(setPlayer(player, { withdrawn: true }));
    onClose();
    toastWithUndo(t.withdrawn(name));
  }

  return (
    <Dialog
      title={t.withdrawal(name)}
      onClose={onClose}
      actions={
        <>
          <Button onClick={onClose}>{common().cancel}</Button>
          <Button kind="primary" disabled={!value} onClick={apply}>
            {t.confirm}
          </Button>
        </>
      }
    >
      <Messages messages={problems} />
      {!value && !problems && <Waiting />}
      {value && (
        <>
          <Notice kind="warning">{value.text}</Notice>
          <h3>{t.afterwards}</h3>
          <StandingsTable standings={value.after} />
        </>
      )}
    </Dialog>
  );
}
