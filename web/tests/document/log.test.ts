import { expect, test } from "vitest";
import {
  answered,
  attempt,
  clear,
  postpone,
  resize,
  revision,
  setInfo,
  setPlayer,
  setResult,
} from "../../src/document/edits";
import { applyAll, invertAll } from "../../src/document/edits/edit";
import { blankEvent } from "../../src/document/event";
import { overruling } from "../../src/document/history";
import {
  entryOf,
  MOST_ENTRIES,
  MOST_LOG_CHARACTERS,
  openConflicts,
  replay,
  soundLog,
} from "../../src/document/log";
import { result } from "../support/tabs";

const game = { first: 2, second: 1, result: "*", round: 1, first_is_white: true };
const paired = { ...blankEvent(4), games: [game] };
const step = (event, ...intents) => entryOf(attempt(event, intents).edits);
const replayed = (event, ...entries) => replay({ event, log: [] }, JSON.parse(JSON.stringify(entries)));

test("an entry that is sent again does not apply twice", () => {
  const win = step(paired, setResult(game, "1-0"));
  const cleared = step(replayed(paired, win).event, setResult(game, "*"));
  const { event, log } = replayed(paired, win, cleared, win);
  expect([result(event, 2, 1), log.length]).toEqual(["*", 2]);
});

test("the same result from two devices is no conflict, from whichever side it is entered", () => {
  const blank = blankEvent(4);
  const entries = [
    step(blank, setResult({ first: 1, second: 2 }, "1-0")),
    step(blank, setResult({ first: 2, second: 1 }, "0-1")),
  ];
  const { event, log } = replayed(blank, ...entries);
  expect([event.games.length, openConflicts(log)]).toEqual([1, []]);
});

test("different results conflict, and the later one can still be chosen", () => {
  const { event, log } = replayed(
    paired,
    step(paired, setResult(game, "1-0")),
    step(paired, setResult(game, "0-1")),
  );
  const [conflict] = openConflicts(log);
  expect(result(event, 2, 1)).toBe("1-0");
  const settled = replay({ event, log }, [entryOf(overruling(event, conflict), { settles: conflict.id })]);
  expect([result(settled.event, 2, 1), openConflicts(settled.log)]).toEqual(["0-1", []]);
});

test("a result for a round that was paired again conflicts, and lists no game", () => {
  const repaired = { ...paired, games: [{ ...game, second: 3 }] };
  const { event, log } = replayed(repaired, step(paired, setResult(game, "1-0")));
  expect([event, overruling(event, openConflicts(log)[0])]).toEqual([repaired, null]);
});

test("two devices that each add a player keep both, and other fields of one player merge", () => {
  const edits = [resize(5), resize(5), setPlayer(1, { name: "Ann" }), setPlayer(1, { rating: 1500 })];
  const { event } = replayed(paired, ...edits.map((intent) => step(paired, intent)));
  expect(new Set(event.players.map(({ id }) => id)).size).toBe(6);
  expect(event.players[0]).toMatchObject({ name: "Ann", rating: 1500 });
});

test("an engine's answer does not overwrite a result entered meanwhile", () => {
  const answer = answered("schedule", paired, { ...paired, games: [{ ...game, round: 2 }] });
  expect(attempt(paired, [setResult(game, "1-0"), answer])).toBeNull();
  expect(attempt(paired, [setInfo({ name: "Cup" }), answer]).event).toMatchObject({
    info: { name: "Cup" },
    games: [{ round: 2 }],
  });
});

test("inverting restores the document exactly, after a trip through JSON", () => {
  const reversed = revision("schedule", (event) => ({ ...event, players: event.players.toReversed() }));
  const { event, edits } = attempt(paired, [
    postpone(game, true),
    setResult(game, "1-0"),
    reversed,
    resize(2),
    clear,
  ]);
  expect(applyAll(event, invertAll(JSON.parse(JSON.stringify(edits))))).toEqual(paired);
});

test("the log is bounded, and keeps its open conflicts", () => {
  let journal = replayed(paired, step(paired, setResult(game, "1-0")), step(paired, setResult(game, "0-1")));
  const add = (name) => (journal = replay(journal, [step(journal.event, setInfo({ name }))]));
  for (let count = 0; count < 2 * MOST_ENTRIES; count++) add(String(count));
  expect(journal.log).toHaveLength(MOST_ENTRIES + 1);
  for (const size of [10_000, 10_001, 10_002, 10_003, 10_004, 10_005, 500_000]) add("x".repeat(size));
  expect(JSON.stringify(journal.log).length).toBeLessThan(MOST_LOG_CHARACTERS + 1000);
  expect(openConflicts(journal.log)).toHaveLength(1);
});

test("what is no entry is dropped from a log", () => {
  const sound = step(paired, setResult(game, "1-0"));
  const damaged = [null, { id: 1 }, { ...sound, edits: [{ kind: "set-result" }] }, { ...sound, at: 1e30 }];
  const patches = [{ fields: null }, { records: { 1: 5 } }, { records: {}, order: {} }];
  const revisions = patches.map((patch) => ({ ...sound, edits: [{ kind: "info", patch }] }));
  expect([soundLog("none"), soundLog([...damaged, ...revisions, sound])]).toEqual([[], [sound]]);
});
