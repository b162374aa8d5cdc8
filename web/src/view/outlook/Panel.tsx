import { useState } from "preact/hooks";
import type { EventDocument } from "../../document/types";
import type { Extreme, Outlook, Picks } from "../../engine/operations/outlook";
import { Button } from "../base/Button";
import { Select } from "../base/Field";
import { Messages, Notice, Waiting } from "../base/Notice";
import { Scroller } from "../base/Scroller";
import { shortened } from "../base/shortened";
import { text } from "./messages";
import { useOutlook } from "./useOutlook";
import { type Trial, WhatIf } from "./WhatIf";
import { Winners } from "./Winners";
import "./outlook.css";

/** About a phone's screen of conditions. */
const MOST_LETTERS_UNFOLDED = 900;

export default function Panel({ event }: { event: EventDocument }) {
  const [wantedTop, setTop] = useState(1);
  const [trial, setTrial] = useState<Trial>();
  const tops = event.players.slice(1).map((_, index) => index + 1);
  const top = Math.min(wantedTop, tops.length);
  const { found, isCurrent, isRunning, share, stop, searchLonger } = useOutlook(shortened(event), top);
  // An answer about an earlier table stays, faded, only for as long as its successor is on the way.
  const shown = isCurrent || isRunning ? found : undefined;
  const outlook = shown?.value;
  const onTry = (picks: Picks) => outlook && setTrial({ event: shown.event, games: outlook.games, picks });
  const t = text();
  return (
    <>
      <div class="row outlook-controls">
        <Select
          label={t.goal}
          value={String(top)}
          options={tops.map((each) => [String(each), t.top(each)])}
          onChange={(value) => setTop(Number(value))}
        />
        <Button aria-disabled={!outlook} onClick={() => onTry([])}>
          {t.whatIf}
        </Button>
        {(isRunning || !shown || outlook?.cutShort) && (
          <Button onClick={isRunning ? stop : searchLonger}>{isRunning ? t.stop : t.goOn}</Button>
        )}
      </div>
      {isRunning ? <Waiting share={share || undefined} /> : !shown && <p role="status">{t.stopped}</p>}
      <Messages messages={shown?.problems} kind="warning" />
      {outlook && (
        <div class="stack" aria-busy={!isCurrent}>
          <Findings outlook={outlook} onTry={onTry} />
        </div>
      )}
      {trial && <WhatIf {...trial} onClose={() => setTrial(undefined)} />}
    </>
  );
}

interface FindingsProps {
  outlook: Outlook;
  onTry: (picks: Picks) => void;
}

function Findings({ outlook, onTry }: FindingsProps) {
  const { headline, caveat, needs, grid, rows } = outlook;
  const isBrief = needs.flatMap(({ lines }) => lines).join("").length <= MOST_LETTERS_UNFOLDED;
  return (
    <>
      <p class="outlook-headline">{headline}</p>
      {caveat && <Notice kind="warning">{caveat}</Notice>}
      <div class="outlook-parts">
        <Places outlook={outlook} onTry={onTry} />
        <div class="stack">
          {needs.length > 0 && <h3>{text().needs}</h3>}
          {needs.map(({ id, name, lines }) => (
            <details key={id} class="outlook-needs" open={isBrief}>
              <summary>{name}</summary>
              {lines.map((line) => (
                <p key={line}>{line}</p>
              ))}
            </details>
          ))}
          {grid && <Winners grid={grid} order={rows.map(({ id }) => id)} onTry={onTry} />}
        </div>
      </div>
    </>
  );
}

function Places({ outlook: { goal, rows }, onTry }: FindingsProps) {
  const t = text();
  const cell = ({ text: place, picks }: Extreme, label: string) => (
    <td>
      {picks ? (
        <button type="button" aria-label={`${label}: ${place}`} onClick={() => onTry(picks)}>
          {place}
        </button>
      ) : (
        place
      )}
    </td>
  );
  return (
    <div class="stack">
      <Scroller label={goal}>
        <table class="table outlook-places">
          <thead>
            <tr>
              <th scope="col" class="text">
                {goal}
              </th>
              <th scope="col">{t.best}</th>
              <th scope="col">{t.worst}</th>
            </tr>
          </thead>
          <tbody>
            {rows.map(({ id, name, best, worst, status, statusText }) => (
              <tr key={id}>
                <th scope="row" class="text">
                  {name} <small data-status={status}>{statusText}</small>
                </th>
                {cell(best, `${name}. ${t.best}`)}
                {cell(worst, `${name}. ${t.worst}`)}
              </tr>
            ))}
          </tbody>
        </table>
      </Scroller>
      <small>{t.hint}</small>
    </div>
  );
}
