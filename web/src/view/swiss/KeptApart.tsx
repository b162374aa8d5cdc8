import { useState } from "preact/hooks";
import { isOfTeams } from "../../document/competitors";
import { setSwiss } from "../../document/edits/swiss";
import { lastPairedRound } from "../../document/swiss";
import type { Apart, EventDocument, PlayerId } from "../../document/types";
import { edit } from "../../sync/store";
import { Button } from "../base/Button";
import { Dialog } from "../base/Dialog";
import { Select } from "../base/Field";
import { Check } from "../base/inputs";
import { playerNames } from "../base/labels";
import { Notice } from "../base/Notice";
import { matcher, Search } from "../base/Search";
import { text } from "./messages";
import "./swiss.css";

/** Who must not meet, and in which rounds. */
export function KeptApart({ event }: { event: EventDocument }) {
  const [isAdding, setAdding] = useState(false);
  const rules = event.swiss?.apart ?? [];
  const names = playerNames(event);
  const store = (apart: Apart[]) => edit(setSwiss({ apart }));
  const t = text();

  function worded({ clubs, players = [], first_round = 1, last_round }: Apart): string {
    const who = clubs ? t.clubs : players.flatMap((player) => names.get(player) ?? []).join("; ");
    return `${who} — ${first_round > 1 || last_round ? t.span(first_round, last_round) : t.allRounds}`;
  }

  return (
    <>
      {rules.map((rule, index) => (
        <div key={index} class="listed-rule">
          <p>{worded(rule)}</p>
          <Button
            kind="quiet"
            icon="close"
            label={t.remove(worded(rule))}
            onClick={() => store(rules.filter((other) => other !== rule))}
          />
        </div>
      ))}
      <Button icon="plus" onClick={() => setAdding(true)}>
        {t.keepApart}
      </Button>
      {isAdding && (
        <NewRule event={event} onAdd={(rule) => store([...rules, rule])} onClose={() => setAdding(false)} />
      )}
    </>
  );
}

interface NewRuleProps {
  event: EventDocument;
  onAdd: (rule: Apart) => void;
  onClose: () => void;
}

function NewRule({ event, onAdd, onClose }: NewRuleProps) {
  const clubs = event.players.flatMap(({ club }) => club?.trim().toLowerCase() || []);
  const hasClubmates = new Set(clubs).size < clubs.length;
  const coming = lastPairedRound(event) + 1;
  const end = Math.max(coming, event.regulations.rounds ?? 0);
  const [who, setWho] = useState<"clubs" | "chosen">(hasClubmates ? "clubs" : "chosen");
  const [players, setPlayers] = useState<PlayerId[]>([]);
  const [sought, setSought] = useState("");
  const [[first, last], setSpan] = useState([coming, end]);
  const found = [...playerNames(event)].filter(([, name]) => matcher(sought)(name));
  const rounds = Array.from({ length: end - coming + 1 }, (_, at): [string, string] => [
    `${coming + at}`,
    `${coming + at}`,
  ]);
  const t = text();

  function add() {
    const span = { first_round: first, last_round: last < end ? last : null };
    onAdd(who === "clubs" ? { clubs: true, ...span } : { players, ...span });
    onClose();
  }

  const action = (
    <Button kind="primary" disabled={who === "chosen" && players.length < 2} onClick={add}>
      {t.add}
    </Button>
  );
  return (
    <Dialog title={t.keepApart} onClose={onClose} actions={action}>
      <div class="fields narrow">
        <Select
          label={t.fromRound}
          value={`${first}`}
          options={rounds}
          onChange={(round) => setSpan([Number(round), Math.max(last, Number(round))])}
        />
        <Select
          label={t.toRound}
          value={`${last}`}
          options={rounds}
          onChange={(round) => setSpan([Math.min(first, Number(round)), Number(round)])}
        />
      </div>
      {!isOfTeams(event) && (
        <Select
          label={t.who}
          value={who}
          options={[
            ["clubs", t.clubs],
            ["chosen", t.chosen],
          ]}
          onChange={setWho}
        />
      )}
      {who === "clubs" && !hasClubmates && <Notice kind="warning">{t.noClubs}</Notice>}
      {who === "chosen" && (
        <>
          <Search value={sought} isFruitless={!found.length} onChange={setSought} />
          {found.map(([id, name]) => (
            <Check
              key={id}
              label={name}
              value={players.includes(id)}
              onChange={(isChosen) =>
                setPlayers(isChosen ? [...players, id] : players.filter((p) => p !== id))
              }
            />
          ))}
        </>
      )}
    </Dialog>
  );
}
