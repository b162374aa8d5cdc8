/** Events for tests to start from. */

export const eventFile = (fields: object) => ({
  name: "event.json",
  content: JSON.stringify({
    format: "berger-event",
    version: 1,
    info: {},
    regulations: {},
    games: [],
    ...fields,
  }),
});

export const playersNamed = (count: number) =>
  Array.from({ length: count }, (_, index) => ({ id: index + 1, name: `Entrant ${index + 1}` }));

/** Nobody meets twice while there are fewer rounds than half the players. */
export function swissFile(size: number, rounds: number) {
  const half = size / 2;
  const games = Array.from({ length: half * rounds }, (_, index) => {
    const [board, round] = [index % half, Math.floor(index / half) + 1];
    const result = ["1-0", "1/2-1/2", "0-1"][((board * round * 7 + board * board + round) % 11) % 3];
    return {
      first: board + 1,
      second: half + 1 + ((board + round) % half),
      round,
      result,
      first_is_white: true,
    };
  });
  return eventFile({
    players: playersNamed(size),
    games,
    regulations: { system: "swiss", tiebreaks: ["BH/C1", "BH", "SB"] },
  });
}

/** Four players by the Berger table, with these results for its first games. */
export function scheduled(...results: string[]) {
  const games = ["14", "23", "43", "12", "24", "31"].map(([first, second], index) => ({
    first: Number(first),
    second: Number(second),
    round: Math.floor(index / 2) + 1,
    first_is_white: true,
    result: results[index] ?? "*",
  }));
  const players = playersNamed(4).map((player) => ({ ...player, number: player.id }));
  return { players, games, draw: {}, regulations: { system: "round-robin" } };
}

export const CHILDREN = [
  "Павел Григорьев",
  "Олег Тарасов",
  "Дарья Белова",
  "Никита Орлов",
  "Мария Савельева",
  "Иван Крылов",
  "Александра Преображенская",
  "Тимур Хайруллин",
  "Ева Ким",
  "Семён Жуков",
  "Лев Ян",
];

/** A finished round robin without rounds, with ratings, clubs, prizes and some ties. */
export function finishedEvent(size: number, cycles = 1) {
  const players = Array.from({ length: size }, (_, row) => ({
    id: row + 1,
    name: `${CHILDREN[row % CHILDREN.length]}${row < CHILDREN.length ? "" : ` ${row}`}`,
    rating: 1900 - 23 * row,
    club: ["Ладья", "Белый ферзь", "Дебют"][row % 3],
  }));
  const games = [];
  for (let cycle = 1; cycle <= cycles; cycle++) {
    for (let first = 1; first < size; first++) {
      for (let second = first + 1; second <= size; second++) {
        const result = ["1-0", "1/2-1/2", "0-1", "1-0"][((first * 7 + second * second + cycle) % 11) % 4];
        games.push({ first, second, cycle, result });
      }
    }
  }
  return eventFile({
    info: { name: "Первенство школы № 57", place: "Тверь", start: "01.11.2026", arbiter: "И. Петров" },
    regulations: { system: "round-robin", cycles, tiebreaks: ["DE", "SB", "KS"] },
    prizes: { amounts: ["3000", "2000", "1000"], method: "hort", currency: "₽" },
    players,
    games,
  });
}

const SURNAMES = [
  "Преображенская",
  "Ким",
  "Константинопольский",
  "Белова",
  "Ян",
  "Римская-Корсакова",
  "Жуков",
];

const GIVEN = ["Александра", "Ева", "Максимилиан", "Дарья", "Лев", "Анастасия", "Семён"];

const SCHOOLS = ["Лицей 1535", "МБОУ «Средняя общеобразовательная школа № 57»", "Ладья"];

export const nameOf = (row: number) =>
  `${SURNAMES[row % 7]} ${GIVEN[(row + Math.floor(row / 7)) % 7]}${row % 5 ? "" : " Владиславовна"}`;

/** A finished round robin with long names and every column. Without draws, the earlier row wins each game. */
export function schoolEvent(size: number, fields: object = {}, hasDraws = false) {
  const players = Array.from({ length: size }, (_, row) => ({
    id: row + 1,
    name: nameOf(row),
    title: ["II", "1 юн", "б/р"][row % 3],
    birth: `${2014 + (row % 4)}-03-1${row % 10}`,
    sex: row % 2 ? "f" : "m",
    club: SCHOOLS[row % 3],
    rating: 1700 - 13 * row,
    national_id: String(652113 + row),
    kept: [{ heading: "Тренер", value: row % 2 ? "Хайруллин Т. Р." : "Савельева М. И." }],
  }));
  const games = players.flatMap(({ id: second }) =>
    players.slice(0, second - 1).map(({ id: first }) => ({
      first,
      second,
      result: hasDraws && (first * 7 + second * second) % 5 < 2 ? "1/2-1/2" : "1-0",
    })),
  );
  const info = { name: "Первенство школы", place: "Тверь", start: "2026-12-25", arbiter: "Петров И. С." };
  return eventFile({ version: 2, info, regulations: { system: "round-robin" }, players, games, ...fields });
}

export const EXAMPLE_POINTS = ["4", "2½", "2½", "2½", "2", "1½"];
