import { lastPairedRound } from "../../document/swiss";
import type { EventDocument } from "../../document/types";
import type { Message } from "../../engine/protocol";
import { discard, pair, pairing } from "../../sync/pairing";
import { current } from "../../sync/store";
import { useAnswer } from "../../sync/useAnswer";
import { Button } from "../base/Button";
import { common } from "../base/messages";
import { Messages, Waiting } from "../base/Notice";
import Conflicts from "../history/Conflicts";
import { WhoPlays } from "../swiss/Attendance";
import { text } from "../swiss/messages";

/** A round of a Swiss that is not paired yet. */
export function NextRound({ event, round }: { event: EventDocument; round: number }) {
  const isNext = round === lastPairedRound(event) + 1;
  const cautions = useAnswer("swiss.cautions", isNext ? { event } : null).value;
  const { running, problems } = (isNext && pairing.value) || {};
  const t = text();

  if (running)
    return (
      <>
        <Waiting text={t.pairing(round)} share={running.share} />
        <Button onClick={discard}>{common().cancel}</Button>
      </>
    );
  return (
    <>
      {isNext && current.value.live && <Conflicts />}
      <Messages messages={cautions} kind="warning" />
      {!isNext ? (
        <p class="muted">{t.pairedLater(round - 1)}</p>
      ) : problems ? (
        <Refusal event={event} round={round} problems={problems} />
      ) : (
        <PairButton round={round} />
      )}
      <WhoPlays key={round} event={event} round={round} isOpen={round === 1 || !isNext} />
    </>
  );
}

const PairButton = ({ round }: { round: number }) => (
  <Button kind="primary" onClick={() => pair(round, "rules")}>
    {text().pair(round)}
  </Button>
);

function Refusal({ event, round, problems }: { event: EventDocument; round: number; problems: Message[] }) {
  const has = (...codes: string[]) => problems.some(({ code }) => codes.includes(code));
  const open = event.games.find(({ result, postponed }) => result === "*" && !postponed);
  const t = text();
  return (
    <>
      <Messages messages={problems} />
      {has("pair-apart-impossible") && (
        <Button kind="primary" onClick={() => pair(round, "relaxed")}>
          {t.relax}
        </Button>
      )}
      {has("pair-impossible", "pair-apart-impossible", "pair-engine-fault") ? (
        <Button onClick={() => pair(round, "hand")}>{t.byHand}</Button>
      ) : has("pair-open-games") ? (
        <a class="button primary" href={`#/rounds/${open?.round}`}>
          {t.toOpenGames}
        </a>
      ) : (
        <PairButton round={round} />
      )}
    </>
  );
}
