import { useMemo, useRef, useState } from "preact/hooks";
import { hasResults } from "../../document/event";
import type { EventDocument } from "../../document/types";
import { addEvent, liveEvents } from "../../sync/library";
import { current, openAsNew, refresh } from "../../sync/store";
import { useAnswer } from "../../sync/useAnswer";
import { Button } from "../base/Button";
import { Dialog } from "../base/Dialog";
import { optionsOf, Select } from "../base/Field";
import { Check, Input } from "../base/inputs";
import { eventName, playerName } from "../base/labels";
import { Messages } from "../base/Notice";
import { Pending } from "../base/parts";
import { navigate } from "../base/route";
import { Stepper } from "../base/Stepper";
import { toast } from "../base/toast";
import { text } from "./messages";
import "../print/beside.css";

type Way = "same" | "top" | "groups";

/** Makes new events from the open one, which stays as it is. */
export default function NextEvent({ way: first, onClose }: { way: Way; onClose: () => void }) {
  const { id, event } = current.value;
  const size = (event.teams ?? event.players).length;
  const [way, setWay] = useState(first);
  const [top, setTop] = useState(Math.min(size, size > 8 ? 4 : 2));
  const [count, setCount] = useState(Math.max(2, Math.ceil(size / 8)));
  const [alsoFrom, setAlsoFrom] = useState<string[]>([]);
  const [carry, setCarry] = useState(false);
  const [name, setName] = useState("");
  // A second tap can come before the dialog has gone.
  const isCreated = useRef(false);
  const others = useMemo(
    () => liveEvents().filter((other) => other.id !== id && hasResults(other.document)),
    [id],
  );
  const sources = others.filter((other) => alsoFrom.includes(other.id)).map(({ document }) => document);
  const asked =
    way === "top"
      ? { events: [event, ...sources], top, carry }
      : { events: [event], top: null, carry: false };
  const following = useAnswer("report.following", way === "groups" ? null : asked);
  const groups = useAnswer("report.groups", way === "groups" ? { event, count } : null);
  const answer = way === "groups" ? groups : following;
  const made = answer.value?.events ?? [];
  const isReady = made.length > 0 && !answer.pending;
  const t = text();

  function create() {
    const [only] = made;
    if (!isReady || !only || isCreated.current) return;
    isCreated.current = true;
    onClose();
    if (way === "groups") {
      for (const group of made.toReversed()) addEvent(group);
      refresh();
    } else openAsNew({ ...only, info: { ...only.info, name } });
    navigate(way === "groups" ? "events" : "players");
    toast(way === "groups" ? t.groupsMade : t.made);
  }

  const actions = (
    <Button kind="primary" aria-disabled={!isReady} onClick={create}>
      {t.create}
    </Button>
  );
  return (
    <Dialog title={t.title} onClose={onClose} actions={actions}>
      <Select label={t.who} value={way} options={optionsOf(t.ways)} onChange={setWay} />
      {way === "groups" ? (
        <Stepper
          label={t.groups}
          value={count}
          min={2}
          max={Math.max(2, Math.floor(size / 2))}
          onChange={setCount}
        />
      ) : (
        <Input label={t.name} value={name} onChange={setName} />
      )}
      {way === "top" && (
        <>
          <Stepper label={t.top} value={top} min={1} max={size} onChange={setTop} />
          {others.length > 0 && (
            <details>
              <summary>{t.alsoFrom}</summary>
              <div class="stack checks">
                {others.map((other) => (
                  <Check
                    key={other.id}
                    label={eventName(other.document)}
                    value={alsoFrom.includes(other.id)}
                    onChange={(isOn) =>
                      setAlsoFrom((ids) =>
                        isOn ? [...ids, other.id] : ids.filter((each) => each !== other.id),
                      )
                    }
                  />
                ))}
              </div>
            </details>
          )}
          <Check label={t.carry} value={carry} onChange={setCarry} />
        </>
      )}
      <Pending {...answer} />
      <Messages messages={answer.value?.warnings} kind="warning" />
      {made.map((each, index) => (
        <Entrants key={index} event={each} />
      ))}
    </Dialog>
  );
}

function Entrants({ event }: { event: EventDocument }) {
  const { info, players, teams } = event;
  const names = teams ? teams.map(({ name }) => name) : players.map(playerName);
  const carried = (event.matches ?? event.games).length + (event.totals?.length ?? 0);
  const t = text();
  const facts = [info.name, t.players(names.length), carried > 0 && t.carried(carried)];
  return (
    <div>
      <strong>{facts.filter(Boolean).join(" · ")}</strong>
      <p class="muted">{names.join(" · ")}</p>
    </div>
  );
}
