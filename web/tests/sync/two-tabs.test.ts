import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import fc from "fast-check";
import { expect, test } from "vitest";
import { python } from "../../build/engine-data.ts";
import { resize, setCycles, setPlayer, setResult } from "../../src/document/edits";
import { addPlayers, movePlayer, removePlayer } from "../../src/document/edits/players";
import { cyclesOf, isEvent, shelvedOf } from "../../src/document/event";
import { meetingKey, resultFor } from "../../src/document/games";
import { earlierStates, openConflicts } from "../../src/document/log";
import { FakeStorage, KEY, tabOn } from "../support/tabs";

const resultItem = (game) => `${meetingKey(game)}: ${resultFor(game, Math.min(game.first, game.second))}`;

/** Every player and result, in the table or on the shelf. */
function inventory(event) {
  const { players, games = [] } = shelvedOf(event);
  const results = [...event.games, ...games].filter(({ result }) => result !== "*");
  return [...[...event.players, ...players].map(({ id }) => `player ${id}`), ...results.map(resultItem)];
}

const without = (items, others) => items.filter((item) => !others.includes(item));
const nothing = () => false;
const idAt = ({ players }, row) => players[row % players.length].id;

/** What a person does on seeing `event`, and which items they mean to remove by it. */
const ACTIONS = {
  result(event, [row, column, cycle], result) {
    const size = event.players.length;
    const [first, second] = [idAt(event, row), idAt(event, row + 1 + (column % (size - 1)))];
    const game = { first, second, cycle: 1 + (cycle % cyclesOf(event)) };
    const enters = result !== "*" && resultItem({ ...game, result });
    return {
      intent: setResult(game, result),
      removes: (item) => item.startsWith(`${meetingKey(game)}:`),
      enters,
    };
  },
  resize: (_, [size]) => ({ intent: resize(2 + size), removes: nothing }),
  cycles: (_, [cycles]) => ({ intent: setCycles(1 + (cycles % 3)), removes: nothing }),
  rename: (event, [row, letter]) => ({
    intent: setPlayer(idAt(event, row), { name: `N${letter}` }),
    removes: nothing,
  }),
  move: (event, [row, to]) => ({
    intent: movePlayer(idAt(event, row), to % event.players.length),
    removes: nothing,
  }),
  add(event) {
    const blank = event.players.filter(({ name }) => !name).map(({ id }) => `player ${id}`);
    return { intent: addPlayers([{ name: "Late" }]), removes: (item) => blank.includes(item) };
  },
  remove(event, [row]) {
    const id = idAt(event, row);
    const removes = (item) => item === `player ${id}` || item.split("-", 2).includes(String(id));
    return { intent: event.players.length > 2 ? removePlayer(id) : () => null, removes };
  },
};

const action = fc.record({
  name: fc.constantFrom("result", "result", "result", "resize", "resize", ...Object.keys(ACTIONS)),
  numbers: fc.array(fc.nat(5), { minLength: 3, maxLength: 3 }),
  result: fc.constantFrom("1-0", "1/2-1/2", "0-1", "+/-", "*"),
});
const command = fc.record({
  tab: fc.nat(1),
  kind: fc.constantFrom("edit", "edit", "edit", "edit", "undo", "undo", "undo", "redo", "cross", "reload"),
  action,
  crossing: action,
});

class World {
  storage = new FakeStorage();
  tabs = [this.open(), this.open()];

  /** Beside each step that can be undone or redone, the model keeps what that step brought in. */
  open() {
    return { session: tabOn(this.storage), undo: [], redo: [] };
  }

  get event() {
    return tabOn(this.storage).event;
  }

  edit(tab, { name, numbers, result }) {
    tab.session.sync();
    const before = tab.session.event;
    const meant = ACTIONS[name](before, numbers, result);
    if (!tab.session.edit([meant.intent])) return { removes: nothing };
    tab.undo.push(without(inventory(tab.session.event), inventory(before)));
    tab.redo = [];
    return meant;
  }

  /** Returns what tells the items that this command may remove. */
  run({ tab: index, kind, action, crossing }) {
    const [tab, other] = [this.tabs[index], this.tabs[1 - index]];
    if (kind === "edit") return this.edit(tab, action).removes;
    if (kind === "cross") return this.cross(tab, other, action, crossing);
    if (kind === "reload") {
      this.tabs[index] = this.open();
      return nothing;
    }
    const [before, brought] = [inventory(this.event), tab[kind].pop()];
    if (!tab.session.step(kind) || !brought) return nothing;
    tab[kind === "undo" ? "redo" : "undo"].push(without(inventory(this.event), before));
    return (item) => brought.includes(item);
  }

  /** The other tab writes before it has heard of this one's write. */
  cross(tab, other, action, crossing) {
    tab.session.sync();
    tab.session.save();
    const text = this.storage.getItem(KEY);
    const mine = this.edit(tab, action);
    this.storage.setItem(KEY, text);
    const theirs = this.edit(other, crossing);
    const conflicts = openConflicts(other.session.saved.log).length;
    tab.session.sync();
    const isShown = openConflicts(tab.session.saved.log).length > conflicts;
    const now = inventory(this.event);
    if (mine.enters && !isShown) expect(now).toContain(mine.enters);
    if (theirs.enters) expect(now).toContain(theirs.enters);
    return (item) => mine.removes(item) || theirs.removes(item);
  }
}

function problemsOf(documents) {
  const folder = mkdtempSync(join(tmpdir(), "berger-"));
  try {
    writeFileSync(join(folder, "events.json"), `[${documents.join()}]`);
    return JSON.parse(python(join(import.meta.dirname, "accepts.py"), join(folder, "events.json")));
  } finally {
    rmSync(folder, { recursive: true });
  }
}

test("whatever two tabs do, nothing goes that nobody removed, and the engine accepts every state", () => {
  const documents = new Set<string>();
  const walk = fc.property(fc.array(command, { maxLength: 40, size: "max" }), (commands) => {
    const world = new World();
    const start = inventory(world.event);
    for (const next of commands) {
      const before = inventory(world.event);
      const mayRemove = world.run(next);
      const { event } = world;
      expect(without(before, inventory(event)).filter((item) => !mayRemove(item))).toEqual([]);
      expect(isEvent(event)).toBe(true);
      documents.add(JSON.stringify(event));
    }
    const { event, saved } = tabOn(world.storage);
    const [, first = event] = [...earlierStates({ event, log: saved.log })].at(-1) ?? [];
    expect(inventory(first)).toEqual(start);
  });
  fc.assert(walk, { seed: 1892, numRuns: 300 });
  expect(documents.size).toBeGreaterThan(2000);
  expect(problemsOf([...documents]).slice(0, 1)).toEqual([]);
}, 120_000);
