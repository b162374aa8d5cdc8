import { expect, test } from "vitest";
import { shortNames } from "../../src/view/base/shortNames";

const short = (...names: string[]) => shortNames(names).map((name) => name.replaceAll("\u00a0", " "));

test.each([
  ["Соколова Елена Викторовна", "Соколова Е. В."],
  [" Соколова  Елена Викторовна ", "Соколова Е. В."],
  ["Елена Викторовна Станкевич", "Станкевич Е. В."],
  ["Станкевич Елена Викторовна", "Станкевич Е. В."],
  ["Преображенская Анастасия", "Преображенская А."],
  ["Vachier-Lagrave, Maxime", "Vachier-Lagrave, M."],
  ["Павел Григорьев", "Павел Григорьев"],
  ["Анастасия Преображенская", "Анастасия Преображенская"],
  ["Сборная гимназии № 12", "Сборная гимназии № 12"],
  ["Шахматный клуб Ладья", "Шахматный клуб Ладья"],
])("%s is %s", (name, expected) => expect(short(name)).toEqual([expected]));

test("namesakes keep as much as tells them apart", () => {
  const sokolovs = [
    "Елена Викторовна",
    "Екатерина Владимировна",
    "Анна Петровна",
    "Анна Павловна",
    "Ольга Петровна",
  ];
  expect(short(...sokolovs.map((name) => `Соколова ${name}`))).toEqual([
    "Соколова Елена В.",
    "Соколова Екатерина В.",
    "Соколова Анна Петровна",
    "Соколова Анна Павловна",
    "Соколова О. П.",
  ]);
});

test("a short name is not given to a second player", () => {
  expect(short("Соколова Е.В.", "Соколова Елена Викторовна")).toEqual(["Соколова Е.В.", "Соколова Елена В."]);
});
