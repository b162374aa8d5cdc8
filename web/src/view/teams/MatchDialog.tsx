import { postpone } from "../../document/edits";
import { clearBoards, matchOf, type Outcome, setOutcome } from "../../document/edits/teams";
import { type Meeting, resultFor } from "../../document/games";
import { hasBoardResults, hasOwnLineUp, hasRosters } from "../../document/teams/lineUps";
import { teamView } from "../../document/teams/view";
import { editCrosstable } from "../../sync/standings";
import { current, edit, useEvent } from "../../sync/store";
import { Button } from "../base/Button";
import { Dialog } from "../base/Dialog";
import { playerNames, scoreText } from "../base/labels";
import { common } from "../base/messages";
import { isPhone } from "../base/screen";
import { toastWithUndo } from "../base/toast";
import { text as rounds } from "../rounds/messages";
import { noteCorrection } from "../swiss/correction";
import { LineUps } from "./LineUps";
import { MatchBoards } from "./MatchBoards";
import { text } from "./messages";
import { ScoreForm, shown } from "./ScoreForm";

interface MatchDialogProps {
  /** Scores are shown and typed with the side of `meeting.first` first. */
  meeting: Meeting & { typed?: string };
  /** Where the boards are on the page behind it already. */
  withoutBoards?: boolean;
  onClose: () => void;
}

export default function MatchDialog({ meeting, withoutBoards, onClose }: MatchDialogProps) {
  const view = teamView(useEvent());
  const match = matchOf(view, meeting);
  const names = playerNames(view);
  const [first, second] = [names.get(meeting.first), names.get(meeting.second)];
  // Another tab or an undo may have taken a team away.
  if (!first || !second) return null;
  const title = `${first} — ${second}`;
  const where = match.round ? `${common().round(match.round)}, ${title}` : title;
  const points = match.first === meeting.first ? match.points : match.points && [...match.points].reverse();
  const ruling = match.ruling && resultFor(match, meeting.first);
  const isByBoards = hasBoardResults(match);
  const hasBoards = hasRosters(view, match) && !match.score && !match.ruling;
  const showsBoards = hasBoards && !withoutBoards;
  const isOrganiser = current.value.live?.role !== "arbiter";
  // A score takes the place of the boards, and so of their line-up.
  const takesScore = !isByBoards && (isOrganiser || !hasOwnLineUp(view, match));
  const t = text();

  function record(outcome: Outcome) {
    const words = outcome.score
      ? shown(outcome.score)
      : outcome.ruling
        ? scoreText(outcome.ruling)
        : t.noResult;
    if (editCrosstable(setOutcome(meeting, outcome, `${where}: ${words}`))) noteCorrection(match.round);
    onClose();
  }

  const forfeits = [
    ["+/-", t.absent(second)],
    ["-/+", t.absent(first)],
    ["-/-", t.bothAbsent],
  ] as const;
  const actions = [
    (match.score || match.ruling) && (
      <Button key="none" onClick={() => record({})}>
        {isByBoards ? t.byBoards : t.noResult}
      </Button>
    ),
    isOrganiser && isByBoards && (
      <Button
        key="clear"
        kind="danger"
        onClick={() => edit(clearBoards(meeting, where)) && toastWithUndo(t.cleared)}
      >
        {t.clearBoards}
      </Button>
    ),
    isOrganiser && match.round && match.result === "*" && (
      <Button key="postpone" onClick={() => edit(postpone(match, !match.postponed)) && onClose()}>
        {match.postponed ? rounds().unpostpone : rounds().postpone}
      </Button>
    ),
  ].filter(Boolean);

  return (
    <Dialog
      title={points ? `${title} · ${shown(points)}` : title}
      onClose={onClose}
      actions={actions.length > 0 && actions}
    >
      {showsBoards && <MatchBoards view={view} match={match} />}
      {hasBoards && isOrganiser && (
        <LineUps view={view} match={match} about={where} isOpen={isByBoards && !showsBoards} />
      )}
      {takesScore && (
        <ScoreForm
          view={view}
          match={where}
          score={match.score ? points : undefined}
          typed={meeting.typed}
          hasFocus={!isPhone.value && (!hasBoards || Boolean(meeting.typed))}
          onScore={(score) => record(score[0] + score[1] ? { score } : { ruling: "-/-" })}
        />
      )}
      <div class="result-choices forfeits">
        {forfeits.map(([each, words]) => (
          <button
            key={each}
            type="button"
            class="button"
            aria-pressed={ruling === each}
            onClick={() => record({ ruling: each })}
          >
            <b>{scoreText(each)}</b> <small>{words}</small>
          </button>
        ))}
      </div>
    </Dialog>
  );
}
