import { useState } from "preact/hooks";
import { setPlayer } from "../../document/edits";
import { movePlayer, removePlayer } from "../../document/edits/players";
import { hasPlayBegun } from "../../document/event";
import { namesakeOf } from "../../document/names";
import { MIN_PLAYERS } from "../../document/shape";
import type { EventDocument, Player, PlayerId } from "../../document/types";
import { reshape } from "../../sync/reschedule";
import { edit } from "../../sync/store";
import { Button } from "../base/Button";
import { controls } from "../base/controlMessages";
import { Dialog } from "../base/Dialog";
import { Select } from "../base/Field";
import { Input, WholeInput } from "../base/inputs";
import { playerName } from "../base/labels";
import { lazy } from "../base/lazy";
import { toastWithUndo } from "../base/toast";
import { NamesFor } from "../known/KnownNames";
import { text } from "./messages";

const Withdrawal = lazy(() => import("../explanation/Withdrawal"));

const WORDS = ["club", "title", "federation", "birth", "national_id", "fide_id"] as const;
const FIGURES = [
  ["rating", 0, 9999],
  ["k_factor", 1, 100],
] as const;

/** An emptied cell stays, so that its field does not vanish while it is retyped. */
function keptWith({ kept = [] }: Player, heading: string, value: string): Player["kept"] {
  const isNew = kept.every((cell) => cell.heading !== heading);
  return isNew
    ? [...kept, { heading, value }]
    : kept.map((cell) => (cell.heading === heading ? { heading, value } : cell));
}

export function PlayerDialog({
  event,
  id,
  onClose,
}: {
  event: EventDocument;
  id: PlayerId;
  onClose: () => void;
}) {
  const [isWithdrawing, setWithdrawing] = useState(false);
  const [isNaming, setNaming] = useState(false);
  const row = event.players.findIndex((each) => each.id === id);
  const player = event.players[row];
  if (!player) return null;
  if (isWithdrawing) return <Withdrawal player={id} onClose={onClose} />;
  const t = text();
  const set = (key: keyof Player, value: unknown) => edit(setPlayer(id, { [key]: value }), `${key} ${id}`);
  const headings = [...new Set(event.players.flatMap(({ kept = [] }) => kept.map((cell) => cell.heading)))];
  const hasBegun = hasPlayBegun(event);
  // Nothing replaces a Swiss game: the opponents would lose their points.
  const mustStay =
    event.regulations.system === "swiss" &&
    event.games.some(({ first, second, result }) => result !== "*" && (first === id || second === id));

  async function remove() {
    onClose();
    const said = await reshape(removePlayer(id));
    toastWithUndo(`${t.removed} ${said}`);
  }

  const actions = (
    <>
      {player.withdrawn ? (
        <Button onClick={() => set("withdrawn", false)}>{t.reinstate}</Button>
      ) : (
        <Button onClick={() => setWithdrawing(true)}>{t.withdraw}</Button>
      )}
      {event.players.length > MIN_PLAYERS && !mustStay && (
        <Button kind="danger" onClick={remove}>
          {t.remove}
        </Button>
      )}
      <Button kind="primary" onClick={onClose}>
        {t.done}
      </Button>
    </>
  );
  return (
    <Dialog title={playerName(player, row)} onClose={onClose} actions={actions}>
      <Input
        label={t.fields.name}
        value={player.name}
        hint={namesakeOf(event, id) && controls().namesake(player.name)}
        onChange={(name) => {
          set("name", name);
          setNaming(true);
        }}
      />
      {isNaming && <NamesFor player={id} onDone={() => setNaming(false)} />}
      <div class="fields">
        {!hasBegun && (
          <Select
            label={t.fields.number}
            value={String(row)}
            options={event.players.map((_, index) => [String(index), String(index + 1)])}
            onChange={(wanted) => reshape(movePlayer(id, Number(wanted)))}
          />
        )}
        {FIGURES.map(([key, least, most]) => (
          <WholeInput
            key={key}
            label={t.fields[key]}
            value={player[key]}
            least={least}
            most={most}
            onChange={(figure) => set(key, figure || null)}
          />
        ))}
        {WORDS.map((key) => (
          <Input
            key={key}
            label={t.fields[key]}
            value={player[key] ?? ""}
            onChange={(entered) => set(key, entered)}
          />
        ))}
        <Select
          label={t.fields.sex}
          value={player.sex ?? ""}
          options={Object.entries({ [player.sex ?? ""]: player.sex ?? "", ...t.sexes })}
          onChange={(sex) => set("sex", sex)}
        />
        {headings.map((heading) => (
          <Input
            key={heading}
            label={heading}
            value={player.kept?.find((cell) => cell.heading === heading)?.value ?? ""}
            onChange={(value) =>
              edit(setPlayer(id, { kept: keptWith(player, heading, value) }), `${heading} ${id}`)
            }
          />
        ))}
      </div>
      {hasBegun && !mustStay && <small>{t.withdrawOrRemove}</small>}
    </Dialog>
  );
}
