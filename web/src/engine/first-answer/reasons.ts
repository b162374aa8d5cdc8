import type { PlayerId } from "../../document/types";
import type { Tie, Working } from "../operations/ranking";
import type { Value } from "../protocol";
import { type Entrant, sum, type Table } from "./table";
import { capitalised, MOST_NAMES_SHOWN, type Words } from "./words";

const ids = (entrants: Entrant[]) => entrants.map(({ player }) => player.id);

function compared(values: string[], words: Words): string {
  const [first = "", second = ""] = values;
  if (values.length === 2) return words.text("{first} against {second}", { first, second });
  if (values.length <= MOST_NAMES_SHOWN) {
    return words.text("{values} respectively", { values: words.listing(values) });
  }
  return words.text("from {first} to {last}", { first, last: values.slice(-1).join() });
}

function sentences(parts: Entrant[][], ranked: Entrant[], words: Words): string[] {
  const level = parts.flat();
  const values = level.map(({ coefficient }) => words.number(coefficient));
  const { tiebreak } = words;
  const opening = (clause: string) =>
    words.plural(
      "{players} are level on points ({count}); {clause}.",
      "{players} are level on points ({count}); {clause}.",
      level[0]?.points ?? 0,
      { players: words.names(level), clause },
    );
  function shared(part: Entrant[]): string {
    const rank = ranked.findIndex((each) => part.includes(each)) + 1;
    return words.text("no tie-break is left, so they share places {place}", {
      place: `${rank}–${rank + part.length - 1}`,
    });
  }

  if (parts.length === 1) {
    const value = values[0] ?? "";
    return [
      opening(words.text("the {tiebreak} does not separate them ({value} each)", { tiebreak, value })),
      `${capitalised(shared(level))}.`,
    ];
  }
  const stillLevel = (part: Entrant[]) =>
    words.text("{players} are still level; {clause}.", { players: words.names(part), clause: shared(part) });
  const fields = { tiebreak, values: compared(values, words) };
  return [
    opening(
      level.length > parts.length
        ? words.text("the {tiebreak} separates only some of them — {values}", fields)
        : words.text("the Sonneborn-Berger coefficient decides — {values}", fields),
    ),
    ...parts.filter((part) => part.length > 1).map(stillLevel),
  ];
}

function working({ games, coefficient }: Entrant, words: Words): Working {
  const { number } = words;
  function against(title: string, taken: number) {
    const opponents = games.filter(({ points }) => points === taken).map(({ opponent }) => opponent);
    const total = sum(opponents.map(({ points }) => points));
    const listed = opponents.map((each) => `${words.name(each)} (${number(each.points)})`).join(" + ");
    const line = `${title}: ${listed || words.text("nobody")}${opponents.length > 1 ? ` = ${number(total)}` : ""}`;
    return { line, total, count: opponents.length };
  }
  const wins = against(words.text("Won against"), 1);
  const draws = against(words.text("Drew with"), 0.5);
  const half = words.text("; half of it is {product}", { product: number(draws.total / 2) });
  return {
    code: "SB",
    name: capitalised(words.tiebreak),
    value: number(coefficient),
    article: words.text("C.07, article {number}", { number: "9.1" }),
    lines: [wins.line, draws.line + (draws.count ? half : "")],
    formula: `${number(wins.total)} + ${number(0.5)} × ${number(draws.total)} = ${number(coefficient)}`,
    terms: null,
  };
}

export function reasons(table: Table, workingOf: PlayerId[], words: Words): Value<"ranking.reasons"> {
  const ranked = table.groups.flat(2);
  const tie = (parts: Entrant[][]): Tie => ({
    players: ids(parts.flat()),
    steps: sentences(parts, ranked, words).map((text) => ({ text, table: null })),
    unbroken: parts
      .filter((part) => part.length > 1 && !table.openGames)
      .map((part) => ({
        players: ids(part),
        decision: null,
        tie: {
          players: ids(part).sort((one, other) => one - other),
          place: ranked.findIndex((each) => part.includes(each)) + 1,
          provisional: false,
        },
      })),
  });
  return {
    ties: table.groups.filter((parts) => parts.flat().length > 1).map(tie),
    working: workingOf.flatMap((id) => {
      const entrant = ranked.find(({ player }) => player.id === id);
      return entrant ? { id, figures: [working(entrant, words)] } : [];
    }),
  };
}
