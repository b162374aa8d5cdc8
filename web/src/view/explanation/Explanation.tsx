import { useState } from "preact/hooks";
import type { EventDocument, PlayerId } from "../../document/types";
import type { Working } from "../../engine/operations/ranking";
import { atOnce } from "../../sync/answers";
import { isSwiss } from "../../sync/standings";
import { useCompetitors } from "../../sync/store";
import { useAnswer } from "../../sync/useAnswer";
import { Button } from "../base/Button";
import { Dialog } from "../base/Dialog";
import { Select } from "../base/Field";
import { playerNames } from "../base/labels";
import { Messages, Waiting } from "../base/Notice";
import { Lines } from "../base/parts";
import { shortened } from "../base/shortened";
import { GridTable, Steps } from "../standings/Reasons";
import type { Asking } from "../standings/StandingsTable";
import Decision from "./Decision";
import { text } from "./messages";
import { PlayerRounds } from "./PlayerRounds";
import Withdrawal from "./Withdrawal";
import { WithdrawButton } from "./WithdrawButton";
import "./explanation.css";

interface ExplanationProps extends Asking {
  event: EventDocument;
  afterRound?: number | undefined;
  onClose: () => void;
}

/** Why one player stands where they do, and each of their figures opened into its terms. */
export default function Explanation({ event, afterRound, player, figure, onClose }: ExplanationProps) {
  const [isWithdrawing, setWithdrawing] = useState(false);
  const [isDeciding, setDeciding] = useState(false);
  const [other, setOther] = useState<PlayerId>();
  // A round robin's working names every opponent in one sentence.
  const worded = event.regulations.system === "swiss" ? event : shortened(event);
  const { value, problems } = useAnswer("ranking.explain", { event: worded, player, other, afterRound });
  if (isDeciding && value?.unbroken) return <Decision {...value.unbroken} onClose={onClose} />;
  if (isWithdrawing) return <Withdrawal player={player} onClose={onClose} />;

  const t = text();
  const brief = value
    ? undefined
    : atOnce("ranking.reasons", { event: worded, afterRound, workingOf: [player] });
  const names = playerNames(worded);
  const fullName = playerNames(event).get(player) ?? "";
  const isEditable = event === useCompetitors() && !afterRound;
  const entrant = event.players.find(({ id }) => id === player);
  return (
    <Dialog
      title={value?.headline.replace(names.get(player) ?? "", () => fullName) ?? fullName}
      onClose={onClose}
      actions={
        isEditable &&
        entrant && (
          <>
            {value?.unbroken && <Button onClick={() => setDeciding(true)}>{t.decide}</Button>}
            <WithdrawButton player={entrant} onAsk={() => setWithdrawing(true)} />
          </>
        )
      }
    >
      {isSwiss.value && <PlayerRounds event={event} player={player} afterRound={afterRound} />}
      <Messages messages={problems} />
      {!value && !problems && (
        <>
          <Steps steps={brief?.ties.find(({ players }) => players.includes(player))?.steps ?? []} />
          {brief?.working[0]?.figures.map((working) => (
            <Figure key={working.code} working={working} isOpen />
          ))}
          <Waiting />
        </>
      )}
      {value && (
        <>
          {value.rivals.length > 1 && (
            <Select
              label={t.compare}
              value={String(other ?? "")}
              options={[
                ["", t.allLevel],
                ...value.rivals.map((id): [string, string] => [String(id), names.get(id) ?? ""]),
              ]}
              onChange={(id) => setOther(id ? Number(id) : undefined)}
            />
          )}
          <Steps steps={value.steps} />
          <div>
            {value.figures.map((working, index) => (
              <Figure
                key={index}
                working={working}
                isOpen={figure ? working.code === value.columns[figure - 1] : index === (figure ?? 1)}
              />
            ))}
          </div>
        </>
      )}
    </Dialog>
  );
}

function Figure({ working, isOpen }: { working: Working; isOpen: boolean }) {
  const { name, value, article, lines, formula, terms } = working;
  return (
    <details class="figure-terms" open={isOpen}>
      <summary>
        <span>{name}</span> <b>{value}</b>
      </summary>
      <div class="stack">
        {lines.length > 0 && (
          <div>
            <Lines lines={lines} />
          </div>
        )}
        {terms && <GridTable grid={terms} label={name} />}
        <p class="row spread">
          <span class="formula">{formula}</span> <small>{article}</small>
        </p>
      </div>
    </details>
  );
}
