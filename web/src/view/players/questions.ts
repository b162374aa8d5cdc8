/** What must be asked before a pasted list is added. */

import { type Entrant, playersWithResults } from "../../document/entrants";
import { repeated } from "../../document/names";
import type { EventDocument } from "../../document/types";
import { text } from "./messages";

/** A list on its way in. Each answer settles one thing about it. */
export interface Arrival {
  entrants: Entrant[];
  /** The names after which a number may be a rating or a year of birth. */
  ratedOrBorn?: string[];
  hasNamesakes?: boolean;
  /** Whether they take the rows that have results and no name. */
  areItsPlayers?: boolean;
}

export interface Question {
  text: string;
  answers: [label: string, settled: Partial<Arrival>][];
}

/** Among children without ratings, a year is a year. */
function aboutNumbers(
  { players }: EventDocument,
  { entrants, ratedOrBorn = [] }: Arrival,
): Question | undefined {
  if (!ratedOrBorn.length || ![...players, ...entrants].some(({ rating }) => rating)) return undefined;
  const as = (fields: (number: number) => Partial<Entrant>) => ({
    entrants: entrants.map((each) => {
      const number = ratedOrBorn.includes(each.name) && Number(each.birth || each.rating);
      return number ? { ...each, ...fields(number) } : each;
    }),
    ratedOrBorn: [],
  });
  const t = text();
  return {
    text: t.ratedOrBorn(ratedOrBorn.join("; ")),
    answers: [
      [t.fields.rating, as((rating) => ({ rating, birth: "" }))],
      [t.fields.birth, as((year) => ({ rating: null, birth: String(year) }))],
    ],
  };
}

function aboutRepeats(event: EventDocument, { entrants, hasNamesakes }: Arrival): Question | undefined {
  const again = repeated(event, entrants);
  if (hasNamesakes || !again.length) return undefined;
  const t = text();
  return {
    text: t.repeated(again.map(({ name }) => name).join("; ")),
    answers: [
      [t.withoutRepeats, { entrants: entrants.filter((entrant) => !again.includes(entrant)) }],
      [t.asNamesakes, { hasNamesakes: true }],
    ],
  };
}

function aboutRows(event: EventDocument, { entrants, areItsPlayers }: Arrival): Question | undefined {
  const active = playersWithResults(event);
  const unnamed = event.players.filter(({ name }) => !name.trim());
  const mayBeTheirs = unnamed.length === entrants.length && unnamed.some(({ id }) => active.has(id));
  if (areItsPlayers !== undefined || !mayBeTheirs) return undefined;
  const t = text();
  return {
    text: t.unnamedRows,
    answers: [
      [t.nameRows, { areItsPlayers: true }],
      [t.asNewcomers, { areItsPlayers: false }],
    ],
  };
}

export const questionOf = (event: EventDocument, arrival: Arrival): Question | undefined =>
  aboutNumbers(event, arrival) ?? aboutRepeats(event, arrival) ?? aboutRows(event, arrival);
