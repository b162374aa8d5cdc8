import { competitors } from "../../document/competitors";
import { answered } from "../../document/edits";
import { gamesByRound } from "../../document/rounds";
import type { EventDocument, PlayerId } from "../../document/types";
import type { Grid } from "../../engine/operations/ranking";
import { type Proposal, proposal } from "../../sync/proposal";
import { edit } from "../../sync/store";
import { useAnswer } from "../../sync/useAnswer";
import { Button } from "../base/Button";
import { Dialog } from "../base/Dialog";
import { playerNames } from "../base/labels";
import { common } from "../base/messages";
import { Notice } from "../base/Notice";
import { Lines, PartBody, Pending } from "../base/parts";
import { shortened } from "../base/shortened";
import { toast, toastWithUndo } from "../base/toast";
import { text } from "./messages";

function close(): void {
  proposal.value = null;
}

function gamesOf(event: EventDocument, id: PlayerId): Grid {
  const { late } = text();
  const names = playerNames(shortened(event));
  const rows = event.games
    .filter(({ first, second }) => first === id || second === id)
    .map(({ first, second, round, postponed }) => ({
      cells: [
        `${round}${postponed ? ` (${late.catchUp})` : ""}`,
        first === id ? late.white : late.black,
        names.get(first === id ? second : first) ?? "",
      ],
      cut: false,
    }));
  return { head: late.head, rows, words: [0, 1, 2] };
}

/** The rounds and colours that late entrants would get. Nothing is stored until the organiser agrees. */
export default function LateEntry({ before, after, onAgree }: Proposal) {
  const answer = useAnswer("papers.schedule", { event: after });
  const made = answer.value;
  const { late } = text();
  const known = new Set(competitors(before).players.map(({ id }) => id));
  const planned = competitors(made?.event ?? after);
  const newcomers = [...playerNames(planned)].filter(([id]) => !known.has(id));

  function agree() {
    if (!made) return;
    close();
    if (!edit(answered("add-players", before, made.event, newcomers.length)))
      return toast(common().undoRefused);
    onAgree?.();
    toastWithUndo(late.agreed(newcomers.map(([, name]) => name).join("; ")));
  }

  const actions = (
    <>
      <Button onClick={close}>{common().cancel}</Button>
      <Button kind="primary" disabled={!made} onClick={agree}>
        {late.agree}
      </Button>
    </>
  );
  return (
    <Dialog title={late.title} onClose={close} actions={actions}>
      <Pending {...answer} />
      {made && (
        <>
          <Notice>
            <b>{late.rounds(gamesByRound(competitors(before)).size, gamesByRound(planned).size)}</b>
            <Lines lines={made.notes} />
          </Notice>
          {newcomers.map(([id, name]) => (
            <section key={id} class="stack">
              <h3>{name}</h3>
              <PartBody part={{ heading: name, grid: gamesOf(planned, id), lines: [] }} />
            </section>
          ))}
        </>
      )}
    </Dialog>
  );
}
