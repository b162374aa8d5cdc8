import { expect, test } from "vitest";
import { blankEvent } from "../../src/document/event";
import { birthYear, knownPlayers, offered } from "../../src/document/known";

const event = (...players: object[]) => ({
  ...blankEvent(),
  players: players.map((player, row) => ({ id: row + 1, name: "", ...player })),
});

test("a player is offered once, with the newest details and nothing of the event", () => {
  const events = [
    event({ name: "Жуков Семён" }, {}),
    event({ name: "Жуков Семён", rating: 1400, birth: "14.03.2016", number: 3, withdrawn: true }),
    event({ name: "жуков семен", rating: 1200, birth: "2016" }, { name: "Жуков Семён", birth: "1980" }),
  ];
  expect(knownPlayers(events)).toEqual([
    { name: "Жуков Семён", rating: 1400, birth: "14.03.2016" },
    { name: "Жуков Семён", birth: "1980" },
  ]);
});

test("words match by their starts in any order, and nobody is offered twice", () => {
  const known = [{ name: "Жуков Семён" }, { name: "Семёнова Анна" }];
  expect(offered(known, "семен", [])).toEqual(known);
  expect(offered(known, "сем ж", [])).toEqual([known[0]]);
  expect(offered(known, "сем", [{ name: "Жуков Семён" }])).toEqual([known[1]]);
  expect(offered(known, "с", [])).toEqual([]);
});

test("the year of birth is found wherever a date has it", () => {
  expect(["14.03.2016", "2016/03/14"].map((birth) => birthYear({ name: "", birth }))).toEqual([
    "2016",
    "2016",
  ]);
});
