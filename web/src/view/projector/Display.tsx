import { useEffect, useState } from "preact/hooks";
import { standings } from "../../sync/standings";
import { useCompetitors } from "../../sync/store";
import { Button } from "../base/Button";
import { eventName } from "../base/labels";
import { Pending, remarks } from "../base/parts";
import { withShortNames } from "../base/shortNames";
import { StandingsTable, StatusBadge, standingsTitle } from "../standings/StandingsTable";
import { type Line, pageOf, roundLines } from "./lines";
import { text } from "./messages";
import { useFit } from "./useFit";
import "./projector.css";

const PAGE_MS = 10_000;
/** More would not be legible from the hall. */
const MOST_LINES = 28;
const MOST_FIGURES = 2;

/** For a projector. The store follows the other windows, so nothing here needs to listen. */
export default function Display() {
  const event = useCompetitors();
  const answer = standings.value;
  const table = answer.value;
  const stage = useFit();
  const [turn, setTurn] = useState(0);
  useEffect(() => {
    const timer = setInterval(() => setTurn((last) => last + 1), PAGE_MS);
    return () => clearInterval(timer);
  }, []);

  const places = pageOf(
    table?.pointsHeader ? table.rows : withShortNames(table?.rows ?? []),
    turn,
    MOST_LINES,
  );
  const rows = places.items.map((row) => ({ ...row, figures: row.figures.slice(0, MOST_FIGURES) }));
  // Unless the screen is wide, a board takes two lines.
  const isWide = innerWidth > 1.55 * innerHeight;
  const round = pageOf(roundLines(event, table), turn, isWide ? MOST_LINES : MOST_LINES / 2);
  const sections = [...new Set(round.items.map(({ section }) => section))];
  return (
    <main class="display">
      <header>
        <h1>{eventName(event)}</h1>
        {table && <StatusBadge standings={table} />}
        {document.fullscreenEnabled && (
          <Button kind="quiet" onClick={() => document.documentElement.requestFullscreen()}>
            {text().fullScreen}
          </Button>
        )}
      </header>
      <Pending {...answer} />
      <div class="stage" ref={stage}>
        <div>
          {table && (
            <section>
              <h2>
                {standingsTitle(table)} <small>{places.label}</small>
              </h2>
              <StandingsTable
                standings={{ ...table, rows, columns: table.columns.slice(0, MOST_FIGURES) }}
                whole
              />
            </section>
          )}
          {sections.length > 0 && (
            <section class="pairings">
              {sections.map((section, index) => (
                <>
                  <h2 key={section}>
                    {section} <small>{index ? "" : round.label}</small>
                  </h2>
                  {round.items.filter((line) => line.section === section).map(pairing)}
                </>
              ))}
            </section>
          )}
        </div>
      </div>
      {table && <p class="muted">{remarks(table).join(" ")}</p>}
    </main>
  );
}

function pairing({ number, first, second, result, hasColours }: Line) {
  const colour = (side: "white" | "black") =>
    hasColours && <i class={side} role="img" aria-label={text()[side]} />;
  return (
    <p class="pairing">
      <small>{number}</small>
      <span class="first">
        {colour("white")}
        {first}
      </span>
      {second === undefined ? (
        <span class="second no-game">{result}</span>
      ) : (
        <>
          <b>{result}</b>
          <span class="second">
            {colour("black")}
            {second}
          </span>
        </>
      )}
    </p>
  );
}
