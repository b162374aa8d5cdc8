import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { ROOT } from "../../build/paths.ts";
import { clear, resize, setInfo, setPlayer } from "../../src/document/edits";
import { blankEvent } from "../../src/document/event";
import { earlierStates } from "../../src/document/history";
import { Session } from "../../src/sync/session";
import { Shelf } from "../../src/sync/storage";
import { FakeStorage, KEY, play, result, tabOn } from "../support/tabs";

function twoTabs() {
  const storage = new FakeStorage();
  return [tabOn(storage), tabOn(storage), storage];
}

test("an edit is stored by the time it returns", () => {
  const [tab, , storage] = twoTabs();
  tab.edit(play(1, 2, "1-0"));
  expect(result(tabOn(storage).event, 2, 1)).toBe("0-1");
});

test("undo and redo walk through the edits, and a new edit ends the redo", () => {
  const [tab] = twoTabs();
  tab.edit(play(1, 2, "1-0"));
  tab.edit(play(1, 2, "0-1"));
  tab.step("undo");
  expect(result(tab.event, 1, 2)).toBe("1-0");
  tab.step("redo");
  expect(result(tab.event, 1, 2)).toBe("0-1");
  tab.step("undo");
  tab.edit(play(3, 4, "1-0"));
  expect(tab.stack.steps.redo).toEqual([]);
});

test("the letters of a name are one step, and an amendment joins the step before it", () => {
  const [tab] = twoTabs();
  for (const name of ["A", "An", "Ann"]) tab.edit([setPlayer(1, { name })], "name");
  tab.amend(play(1, 2, "1-0")[0]);
  tab.step("undo");
  expect([tab.event.players[0].name, tab.event.games, tab.stack.steps.undo]).toEqual(["", [], []]);
});

test("a tab that has not heard of another's edit builds on it all the same", () => {
  const [a, b] = twoTabs();
  a.edit(play(1, 2, "1-0"));
  b.edit(play(3, 4, "0-1"));
  expect([result(b.event, 1, 2), result(b.event, 3, 4)]).toEqual(["1-0", "0-1"]);
});

test("of two writes that cross, the overwritten one is put back", () => {
  const [here, there] = [new FakeStorage(), new FakeStorage()];
  const [a, b] = [tabOn(here), tabOn(there)];
  a.edit(play(1, 2, "1-0"));
  b.edit(play(3, 4, "0-1"));
  here.setItem(KEY, there.getItem(KEY));
  a.sync();
  there.setItem(KEY, here.getItem(KEY));
  b.sync();
  expect(b.event.games).toHaveLength(2);
  expect(there.getItem(KEY)).toBe(here.getItem(KEY));
});

test("a result that another tab cleared on purpose is not put back", () => {
  const [a, b] = twoTabs();
  a.edit(play(1, 2, "1-0"));
  b.edit(play(1, 2, "*"));
  a.sync();
  expect(a.event.games).toEqual([]);
});

test("undo takes back only this tab's edit", () => {
  const [a, b] = twoTabs();
  a.edit(play(1, 2, "1-0"));
  b.edit(play(3, 4, "0-1"));
  expect(a.step("undo")).toBe(true);
  expect([result(a.event, 1, 2), result(a.event, 3, 4)]).toEqual(["*", "0-1"]);
});

test("undo is refused when another tab has changed the same game", () => {
  const [a, b] = twoTabs();
  a.edit(play(1, 2, "1-0"));
  b.edit(play(1, 2, "0-1"));
  expect(a.step("undo")).toBe(false);
  expect(result(a.event, 1, 2)).toBe("0-1");
});

test("undo does not remove a player to whom another tab has given a result", () => {
  const [a, b] = twoTabs();
  a.edit([resize(5)]);
  b.edit(play(a.event.players[4].id, 1, "1-0"));
  expect(a.step("undo")).toBe(false);
  expect(a.event.players).toHaveLength(5);
});

test("edits that full storage refused are stored with the next one that fits", () => {
  const [a, b, storage] = twoTabs();
  storage.isFull = true;
  a.edit(play(1, 2, "1-0"));
  expect([a.failure, a.isUnstored]).toEqual(["full", true]);
  storage.isFull = false;
  b.edit(play(3, 4, "1-0"));
  a.sync();
  expect([a.failure, tabOn(storage).event.games.length]).toEqual([null, 2]);
});

const stored = (document) => JSON.stringify({ version: 1, updated: 1, document });
const sound = tabOn(new FakeStorage()).event;

test.each([
  ["cut off", stored(sound).slice(0, 50)],
  ["empty", ""],
  ["null", "null"],
  ["without players", stored({ ...sound, players: null })],
  ["a game of nobody", stored({ ...sound, games: [{ first: 1, second: 9, result: "1-0" }] })],
  ["an unknown result", stored({ ...sound, games: [{ first: 1, second: 2, result: "2-0" }] })],
  ["a name that is no text", stored({ ...sound, info: { name: 5 } })],
  ["cycles that are no number", stored({ ...sound, regulations: { cycles: "many" } })],
])("damaged data is kept aside: %s", (_, text) => {
  const storage = new FakeStorage();
  storage.setItem(KEY, text);
  tabOn(storage).edit(play(1, 2, "1-0"));
  const shelf = new Shelf(() => storage);
  expect(shelf.list()).toHaveLength(1);
  expect([...shelf.unreadable.values()]).toMatchObject([{ reason: "damaged", text }]);
});

test.each([
  ["store", JSON.stringify({ version: 3 })],
  ["document", stored({ ...sound, version: 3 })],
])("a newer %s is left as it is, and the tab's event moves", (_, text) => {
  const [tab, , storage] = twoTabs();
  tab.edit(play(1, 2, "1-0"));
  storage.setItem(KEY, text);
  tab.edit(play(3, 4, "1-0"));
  expect(storage.getItem(KEY)).toBe(text);
  expect(new Shelf(() => storage).list()[0].document.games).toHaveLength(2);
});

test("a tab that only looks on makes no copy of an event that a newer release has taken over", () => {
  const [tab, , storage] = twoTabs();
  tab.edit(play(1, 2, "1-0"));
  storage.setItem(KEY, JSON.stringify({ version: 3 }));
  tab.sync();
  expect([...storage.items.keys()]).toEqual([KEY]);
});

test("a tab keeps its copy of an event of version 1 that is damaged under it", () => {
  const storage = new FakeStorage();
  storage.setItem(KEY, stored({ ...sound, info: { name: "Cup" } }));
  const tab = tabOn(storage);
  storage.setItem(KEY, "{");
  tab.sync();
  expect(new Shelf(() => storage).list()).toMatchObject([{ document: { info: { name: "Cup" } } }]);
});

test.each(["event-v1", "event-v2-swiss", "event-v2-teams"])("%s is stored and opens again", (name) => {
  const event = JSON.parse(readFileSync(join(ROOT, "tests", "released", `${name}.json`), "utf8"));
  const storage = new FakeStorage();
  new Session(new Shelf(() => storage), "e", event).save();
  expect(tabOn(storage).event).toEqual({ ...event, version: 2 });
});

test("the dates of rounds are no damage, and an edit that would be is refused", () => {
  const [tab, , storage] = twoTabs();
  tab.edit([setInfo({ round_dates: ["", "25.12.2026"] })]);
  expect(tab.edit([setInfo({ name: ["Cup"] })])).toBe(false);
  expect(tabOn(storage).event.info).toEqual({ round_dates: ["", "25.12.2026"] });
});

test("a sound event that was set aside comes back", () => {
  const storage = new FakeStorage();
  storage.setItem("berger:damaged:e:5", stored({ ...sound, info: { deputies: ["Ann"] } }));
  const shelf = new Shelf(() => storage);
  expect([shelf.list().length, shelf.unreadable.size, storage.length]).toEqual([1, 0, 1]);
});

test("an edit that changes nothing is no step, and neither is typing that ends where it began", () => {
  const [tab] = twoTabs();
  for (const intent of [clear, resize(4), setPlayer(1, { name: "", club: "", rating: null })])
    tab.edit([intent]);
  for (const name of ["A", "An", ""]) tab.edit([setPlayer(1, { name })], "name");
  expect(tab.stack.steps.undo).toEqual([]);
});

test("the letters of a name are one entry of the history", () => {
  const [tab] = twoTabs();
  for (const name of ["A", "An", "Ann"]) tab.edit([setPlayer(1, { name })], "name");
  expect(tab.saved.log).toHaveLength(1);
  expect([...earlierStates({ event: tab.event, log: tab.saved.log })][0][1].players[0].name).toBe("");
});

test("histories give way to an event that would not fit beside them", () => {
  const storage = new FakeStorage();
  const old = tabOn(storage);
  for (let count = 0; count < 50; count++) old.edit(play(1, 2, count % 2 ? "1-0" : "0-1"));
  storage.room = storage.getItem(KEY).length + 10;
  const shelf = new Shelf(() => storage);
  const fresh = new Session(shelf, "other", blankEvent(20));
  fresh.edit(play(1, 2, "1-0"));
  expect([fresh.failure, result(shelf.read("e").document, 1, 2), shelf.read("e").log]).toEqual([
    null,
    "1-0",
    [],
  ]);
});

test("a store of version 1 keeps the event as it was until its play-off is bound", () => {
  const storage = new FakeStorage();
  const document = { ...sound, version: 1, decisions: [{ kind: "play-off", order: [[2], [1]] }] };
  storage.setItem(KEY, stored(document));
  tabOn(storage).edit(play(1, 2, "1-0"));
  const migrated = { ...document, version: 2 };
  expect(JSON.parse(storage.getItem(KEY))).toMatchObject({
    version: 2,
    document: { version: 2 },
    unbound: migrated,
  });
});

test("a store of version 2 opens, and its history leads back to the start", () => {
  const storage = new FakeStorage();
  storage.items = new Map(
    Object.entries(JSON.parse(readFileSync(new URL("../fixtures/store-v2.json", import.meta.url), "utf8"))),
  );
  const [{ document, log }] = new Shelf(() => storage).list();
  const [, start] = [...earlierStates({ event: document, log })].at(-1);
  expect([document.players[2].name, result(document, 2, 4)]).toEqual(["Ким Евгения", "*"]);
  expect([start.players[2].name, result(start, 2, 4)]).toEqual(["Ким Ева", "1-0"]);
});
