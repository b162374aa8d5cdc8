import { useEffect, useMemo, useState } from "preact/hooks";
import type { EventDocument } from "../../document/types";
import type { Standings, Tie, Working } from "../../engine/operations/ranking";
import type { Value } from "../../engine/protocol";
import { useAnswer } from "../../sync/answers";
import { Button } from "../base/Button";
import { playerNames } from "../base/labels";
import { lazy } from "../base/lazy";
import { Messages, Waiting } from "../base/Notice";
import { useGrowingList } from "../base/useGrowingList";
import { text as shared } from "../standings/messages";
import { Steps } from "../standings/Reasons";
import { text } from "./messages";

const Decision = lazy(() => import("../explanation/Decision"));
const TIES_AT_A_TIME = 12;
const WORKING_UP_TO_PLAYERS = 12;
const TIES_UNASKED_UP_TO_PLAYERS = 24;

interface WorkingProps {
  event: EventDocument;
  /** Those of `event`. */
  standings: Standings;
}

/** Follows a frame behind the standings, so that it never delays them. */
export function WorkingPanel({ event, standings }: WorkingProps) {
  const [shown, setShown] = useState({ event, standings });
  useEffect(() => setShown({ event, standings }), [event, standings]);
  return useMemo(() => <TiesAndWorking {...shown} />, [shown]);
}

function TiesAndWorking({ event, standings }: WorkingProps) {
  const [isAsked, setAsked] = useState(false);
  const { players } = event;
  const hasTies = standings.rows.some(({ level }) => level !== null);
  const workingOf = players.length > WORKING_UP_TO_PLAYERS ? [] : players.map(({ id }) => id);
  const isWanted = isAsked || players.length <= TIES_UNASKED_UP_TO_PLAYERS;
  const answer = useAnswer("ranking.reasons", isWanted ? { event, workingOf } : null);
  const reasons = answer.value;
  const t = text();
  return (
    <>
      {hasTies && (
        <section class="card stack ties">
          <h2>{t.ties}</h2>
          <Messages messages={answer.problems} />
          {reasons ? <Ties ties={reasons.ties} event={event} /> : isWanted && <Waiting />}
          {!isWanted && (
            <div>
              <Button onClick={() => setAsked(true)}>{t.showTies}</Button>
            </div>
          )}
        </section>
      )}
      {workingOf.length > 0 && reasons && <AllWorking working={reasons.working} standings={standings} />}
    </>
  );
}

function Ties({ ties, event }: { ties: Tie[]; event: EventDocument }) {
  const [deciding, setDeciding] = useState<Tie["unbroken"][number] | null>(null);
  const [firstTies, showMore] = useGrowingList(ties, shared().showMore, TIES_AT_A_TIME);
  const names = playerNames(event);
  const t = text();
  return (
    <>
      {firstTies.map(({ players, steps, unbroken }) => (
        <div key={players[0]} class="tie stack">
          <Steps steps={steps} />
          {unbroken.map((group, _, { length }) => (
            <div key={group.players[0]} class="row no-print">
              <Button onClick={() => setDeciding(group)}>
                {group.decision === null ? t.decide : t.redecide}
              </Button>
              {length > 1 && <small>{group.players.map((id) => names.get(id)).join(" · ")}</small>}
            </div>
          ))}
        </div>
      ))}
      {showMore}
      {deciding && <Decision {...deciding} onClose={() => setDeciding(null)} />}
    </>
  );
}

function AllWorking({
  working,
  standings,
}: Pick<Value<"ranking.reasons">, "working"> & { standings: Standings }) {
  const figuresOf = new Map(working.map(({ id, figures }) => [id, figures]));
  if (!standings.columns.length) return null;
  return (
    <section class="stack working">
      <h2>{shared().working}</h2>
      <ul class="plain-list">
        {standings.rows.map(({ id, name, place }) => (
          <li key={id} class="card stack">
            <h3>
              <span class="badge">{place}</span> {name}
            </h3>
            {figuresOf.get(id)?.map((figure, index) => (
              <Figure key={index} figure={figure} />
            ))}
          </li>
        ))}
      </ul>
    </section>
  );
}

function Figure({ figure: { name, lines, formula, value } }: { figure: Working }) {
  return (
    <div class="figure-working">
      {lines.map((line, index) => (
        <p key={index}>{line}</p>
      ))}
      <p class="row spread">
        <span>{name}</span> <span class="formula">{formula || value}</span>
      </p>
    </div>
  );
}
