import type { Page } from "@playwright/test";
import { eventFile } from "../page/support.ts";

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

export const countPages = async (page: Page) =>
  (await page.pdf({ preferCSSPageSize: true })).toString("latin1").match(/\/Type \/Page\b/g)?.length;

export const section = (page: Page, heading: string) =>
  page.locator(".paper section").filter({ has: page.getByRole("heading", { name: heading, exact: true }) });
