import { DEFAULT_EDITION, type EventDocument } from "../../document/types";
import type { Row, Standings } from "../operations/ranking";
import type { Message } from "../protocol";
import type { Entrant, Table } from "./table";
import { capitalised, type Words } from "./words";

function rows({ groups }: Table, words: Words): Row[] {
  const ties = groups.filter((parts) => parts.flat().length > 1);
  const found: Row[] = [];
  for (const parts of groups) {
    for (const part of parts) {
      const rank = found.length + 1;
      for (const entrant of part) {
        found.push({
          id: entrant.player.id,
          name: words.name(entrant),
          rank,
          place: part.length > 1 ? `${rank}–${rank + part.length - 1}` : `${rank}`,
          points: words.number(entrant.points),
          figures: [words.number(entrant.coefficient)],
          level: ties.includes(parts) ? ties.indexOf(parts) : null,
          decidedBy: parts.length > 1 && part.length === 1 ? 0 : null,
        });
      }
    }
  }
  return found;
}

/** Signs that a player has left the event and is not marked so. */
function warnings(event: EventDocument, table: Table, words: Words): Message[] {
  const { entrants, gamesEach: scheduled, openGames: missing } = table;

  function forfeitedTheRest(entrant: Entrant): Message | [] {
    const { games } = entrant;
    const completed = games.filter(({ isAbsent }) => !isAbsent).length;
    const [last] = [...games].sort((a, b) => (b.round ?? 0) - (a.round ?? 0));
    const stayedAway = last?.isAbsent || games.some(({ round }) => !round);
    if (games.length < scheduled || 2 * completed >= scheduled || !stayedAway) return [];
    const text = words.text(
      "{first}: games completed: {completed} of {scheduled}; the rest are forfeited. If the player left the event, the 50% rule strikes the results out: mark the player as withdrawn.",
      { first: words.name(entrant), completed, scheduled },
    );
    return { code: "may-have-withdrawn", text };
  }

  function missedTheRest(entrant: Entrant): Message | [] {
    if (scheduled - entrant.games.length !== missing) return [];
    const text = words.text(
      "{first}: games missing: {missing} of {scheduled}; all the other games are finished. If the player left the event, mark the player as withdrawn.",
      { first: words.name(entrant), missing, scheduled },
    );
    return { code: "only-one-unfinished", text };
  }

  const listsOnlyResults = event.games.every(({ result }) => result !== "*" && result !== "annulled");
  const showsGaps = missing > 1 && entrants.length > 3 && listsOnlyResults && table.lastRound;
  return [...entrants.flatMap(forfeitedTheRest), ...(showsGaps ? entrants.flatMap(missedTheRest) : [])];
}

function summary({ regulations }: EventDocument, words: Words): string {
  const { system_inferred, cycles = 1, rules = DEFAULT_EDITION } = regulations;
  const system = words.text("Round robin");
  return [
    (system_inferred ? words.text("{system} (inferred)", { system }) : system) +
      (cycles > 1 ? `, ${words.plural("{count} cycle", "{count} cycles", cycles)}` : ""),
    words.text("scoring {scoring}", { scoring: [1, 0.5, 0].map(words.number).join("–") }),
    words.text("tie-breaks: {codes}", { codes: words.lang === "en" ? "SB" : `${words.text("Berger")} (SB)` }),
    words.text("FIDE C.07, {edition} edition", { edition: rules }),
  ].join(" · ");
}

function roundReached({ games }: EventDocument): number {
  const leads = new Map<number, number>();
  for (const { round, result } of games)
    if (round) leads.set(round, (leads.get(round) ?? 0) + (result === "*" ? -1 : 1));
  return Math.max(0, ...[...leads].map(([round, lead]) => (lead < 0 ? 0 : round)));
}

export function standings(event: EventDocument, table: Table, words: Words): Standings {
  return {
    provisional: table.openGames > 0,
    openGames: table.openGames,
    system: "round-robin",
    askSystem: false,
    askTiebreaks: false,
    rules: event.regulations.rules ?? DEFAULT_EDITION,
    summary: summary(event, words),
    notes: [],
    lastRound: table.lastRound,
    roundReached: roundReached(event),
    columns: [{ code: "SB", header: words.text("Berger"), name: capitalised(words.tiebreak) }],
    rows: rows(table, words),
    forfeited: [],
    decisions: [],
    warnings: warnings(event, table, words),
  };
}
