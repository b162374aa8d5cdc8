import { isResult } from "../../document/edits/edit";
import { findGame, resultFor } from "../../document/games";
import { overruling } from "../../document/history";
import { type Entry, openConflicts } from "../../document/log";
import type { EventDocument } from "../../document/types";
import { current, settle } from "../../sync/store";
import { Button } from "../base/Button";
import { dateText } from "../base/catalogue";
import { scoreText } from "../base/labels";
import { common } from "../base/messages";
import { Notice } from "../base/Notice";
import { text } from "./messages";
import { entryText } from "./words";

/** The open event's changes that crossed with others, each with its choice. It needs no engine. */
export default function Conflicts() {
  const { event, log, live } = current.value;
  if (!openConflicts(log).length) return null;
  return (
    <div class="stack no-print conflicts">
      {openConflicts(log).map((entry) => (
        <Conflict key={entry.id} entry={entry} event={event} isArbiter={live?.role === "arbiter"} />
      ))}
    </div>
  );
}

function Conflict({ entry, event, isArbiter }: { entry: Entry; event: EventDocument; isArbiter: boolean }) {
  const t = text();
  const hasPlace = overruling(event, entry) !== null;
  const edit = entry.edits.find(({ kind }) => kind !== "list-boards");
  const game = edit?.kind === "set-result" && findGame(event, edit.game);
  const result = game ? resultFor(game, edit.game.first) : "*";
  // What the result was meant to replace is gone, and would only confuse.
  const edits = entry.edits.map((each) =>
    each.kind === "set-result" && each.to !== "*" ? { ...each, from: "*" as const } : each,
  );
  const mayChoose = !isArbiter || entry.edits.some(isResult);
  const actions = mayChoose && (
    <>
      <Button onClick={() => settle(entry.id)}>{t.keep}</Button>
      {hasPlace && <Button onClick={() => settle(entry.id, overruling)}>{t.take}</Button>}
    </>
  );
  return (
    <Notice kind="warning" actions={actions}>
      <p>
        <b>{entryText(entry.undoes ? entry : { ...entry, edits }, event)}</b>{" "}
        <small>{dateText(entry.at)}</small>
      </p>
      <p>
        {hasPlace ? t.conflict : edit?.kind === "set-result" ? t.noGame : `${t.conflict} ${t.noPlace}`}{" "}
        {hasPlace && edit?.kind === "set-result" && t.stands(scoreText(result) || common().results["*"])}
      </p>
    </Notice>
  );
}
