import { useEffect, useState } from "preact/hooks";
import { isOfTeams } from "../../document/competitors";
import { setRegulations } from "../../document/edits";
import { setSwiss } from "../../document/edits/swiss";
import { lastPairedRound } from "../../document/swiss";
import type { EventDocument, Scoring } from "../../document/types";
import { loadPairing } from "../../sync/pairing";
import { standings } from "../../sync/standings";
import { edit } from "../../sync/store";
import { useAnswer } from "../../sync/useAnswer";
import { Button } from "../base/Button";
import { optionsOf, Select } from "../base/Field";
import { Check, WholeInput } from "../base/inputs";
import { lazy } from "../base/lazy";
import { Messages } from "../base/Notice";
import { Card } from "../base/parts";
import { KeptApart } from "./KeptApart";
import { text } from "./messages";

const Rules = lazy(() => import("../rules/Rules"));
const MOST_ROUNDS = 99;

/** The regulations of a Swiss. What round 1 settles is offered only until it is paired. */
export function PairingCard({ event }: { event: EventDocument }) {
  const [showsRules, setShowsRules] = useState(false);
  const cautions = useAnswer("swiss.cautions", { event }).value;
  const paired = lastPairedRound(event);
  const { numbering = "", first_colour = "", baku = false, virtual_points } = event.swiss ?? {};
  const t = text();
  useEffect(() => void loadPairing(), []);

  return (
    <Card title={t.title}>
      <WholeInput
        label={t.rounds}
        value={event.regulations.rounds}
        least={Math.max(1, paired)}
        most={MOST_ROUNDS}
        onChange={(rounds) => edit(setRegulations({ rounds }), "rounds")}
      />
      <Messages messages={cautions?.filter(({ code }) => code.startsWith("pair-rounds"))} kind="warning" />
      {!paired && (
        <div class="columns">
          <Select
            label={t.numbering}
            value={numbering || (event.players.some(({ number }) => number) ? "list" : "")}
            options={optionsOf(t.numberings).slice(event.players.some(({ number }) => number) ? 1 : 0)}
            onChange={(chosen) => edit(setSwiss({ numbering: chosen }))}
          />
          <Select
            label={t.firstColour}
            value={first_colour}
            options={optionsOf(t.colours)}
            onChange={(chosen) => edit(setSwiss({ first_colour: chosen }))}
          />
        </div>
      )}
      <div class="listed-rule">
        <p>
          <small>{t.tiebreaks}:</small>{" "}
          {standings.value.value?.columns.map(({ header }) => header).join(", ")}
        </p>
        <Button onClick={() => setShowsRules(true)}>{t.change}</Button>
      </div>
      <details open={baku || Boolean(event.swiss?.apart?.length) || undefined}>
        <summary>{t.more}</summary>
        <div class="stack">
          {!isOfTeams(event) && <ByeWorth scoring={event.regulations.scoring} />}
          {virtual_points?.length ? (
            <p class="muted">{t.virtualPoints}</p>
          ) : paired ? (
            baku && <p class="muted">{t.baku}</p>
          ) : (
            <Check label={t.baku} value={baku} onChange={(wanted) => edit(setSwiss({ baku: wanted }))} />
          )}
          <KeptApart event={event} />
        </div>
      </details>
      <a class="button primary" href="#/rounds">
        {paired ? t.toRounds : t.toCheckIn}
      </a>
      {showsRules && <Rules onClose={() => setShowsRules(false)} />}
    </Card>
  );
}

function ByeWorth({ scoring = {} }: { scoring: Scoring | undefined }) {
  const { worths, byeWorth } = text();
  const value = String(scoring.pairing_bye ?? "");
  const options = new Map([
    ["", worths.win],
    [String(scoring.draw ?? "0.5"), worths.draw],
    ["0", worths.nothing],
  ]);
  if (!options.has(value)) options.set(value, value);
  return (
    <Select
      label={byeWorth}
      value={value}
      options={[...options]}
      onChange={(worth) => edit(setRegulations({ scoring: { ...scoring, pairing_bye: worth || null } }))}
    />
  );
}
