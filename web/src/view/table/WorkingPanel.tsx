import { useState } from "preact/hooks";
import type { EventDocument, PlayerId } from "../../document/types";
import type { Row, Standings, Tie, Working } from "../../engine/operations/ranking";
import { useAnswer } from "../../sync/useAnswer";
import { Button } from "../base/Button";
import { playerNames } from "../base/labels";
import { lazy } from "../base/lazy";
import { Messages, Waiting } from "../base/Notice";
import { shortened } from "../base/shortened";
import { withShortNames } from "../base/shortNames";
import { useGrowingList } from "../base/useGrowingList";
import { text as shared } from "../standings/messages";
import { Steps } from "../standings/Reasons";
import { text } from "./messages";

import "./working.css";

const Decision = lazy(() => import("../explanation/Decision"));
const TIES_AT_A_TIME = 12;
const OPEN_DURING_PLAY_UP_TO_PLAYERS = 12;
const UNASKED_UP_TO_PLAYERS = 24;

interface WorkingProps {
  event: EventDocument;
  /** Those of `event`. */
  standings: Standings;
}

type Figures = Map<PlayerId, Working[]>;

/** The working is open for tied players, and a tap away for the rest. In a big event, a tap on a row gives it. */
export default function WorkingPanel({ event, standings }: WorkingProps) {
  const [isAsked, setAsked] = useState(false);
  const [showsRest, setShowsRest] = useState(false);
  const short = shortened(event);
  const rows = (standings.pointsHeader ? standings.rows : withShortNames(standings.rows)).filter(
    ({ rank }) => rank !== null,
  );
  const isSmall = rows.length <= UNASKED_UP_TO_PLAYERS;
  const hasTies = rows.some(({ level }) => level !== null);
  const hasWorking = isSmall && standings.columns.some(({ amongTied }) => !amongTied);
  // Half way through a big event nearly everyone is tied. Those who have not scored have nothing to add up.
  const isOpen = hasWorking && (!standings.provisional || rows.length <= OPEN_DURING_PLAY_UP_TO_PLAYERS);
  const tied = rows.filter(({ level, points }) => isOpen && level !== null && points !== "0");
  const rest = rows.filter((row) => hasWorking && !tied.includes(row));
  const workingOf = [...tied, ...(showsRest ? rest : [])].map(({ id }) => id);
  const isWanted = isSmall || isAsked;
  const { value, problems } = useAnswer("ranking.reasons", isWanted ? { event: short, workingOf } : null);
  const figures: Figures = new Map(
    value?.working.map(({ id, figures }) => {
      // The tie-breaks after the one that decided played no part in the place.
      const decidedBy = tied.find((row) => row.id === id)?.decidedBy ?? Infinity;
      const unused = standings.columns.slice(decidedBy + 1).map(({ code }) => code);
      return [id, figures.filter(({ code }) => !unused.includes(code))];
    }),
  );
  const t = text();
  if (!hasTies && !hasWorking) return null;
  return (
    <section class="card stack ties">
      <h2>{t.ties}</h2>
      <Messages messages={problems} />
      {!hasTies && <p class="muted">{t.noTies}</p>}
      {value && <Ties ties={value.ties} event={short} rows={tied} figures={figures} />}
      {isWanted && !value && !problems && <Waiting />}
      {!isWanted && (
        <div>
          <Button onClick={() => setAsked(true)}>{t.showTies}</Button>
        </div>
      )}
      {rest.length > 0 && (
        <details open={showsRest} onToggle={({ currentTarget }) => setShowsRest(currentTarget.open)}>
          <summary>{tied.length ? t.workingOfRest : t.workingOfAll}</summary>
          <PlayersWorking rows={rest} figures={figures} />
        </details>
      )}
    </section>
  );
}

interface TiesProps {
  ties: Tie[];
  event: EventDocument;
  rows: Row[];
  figures: Figures;
}

function Ties({ ties, event, rows, figures }: TiesProps) {
  const [deciding, setDeciding] = useState<Tie["unbroken"][number] | null>(null);
  const [firstTies, showMore] = useGrowingList(ties, shared().showMore, TIES_AT_A_TIME);
  const names = playerNames(event);
  const t = text();
  return (
    <>
      {firstTies.map(({ players, steps, unbroken }) => (
        <div key={players[0]} class="stack">
          <div class="tie stack">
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
          <PlayersWorking rows={rows.filter(({ id }) => players.includes(id))} figures={figures} />
        </div>
      ))}
      {showMore}
      {deciding && <Decision {...deciding} onClose={() => setDeciding(null)} />}
    </>
  );
}

function PlayersWorking({ rows, figures }: Pick<TiesProps, "rows" | "figures">) {
  const known = rows.filter(({ id }) => figures.get(id)?.length);
  if (!known.length) return null;
  return (
    <ul class="plain-list working">
      {known.map(({ id, name, place }) => (
        <li key={id}>
          <h3>
            <span class="badge">{place}</span> {name}
          </h3>
          {figures.get(id)?.map((figure, index) => (
            <Figure key={index} figure={figure} />
          ))}
        </li>
      ))}
    </ul>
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
