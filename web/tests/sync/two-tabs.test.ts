import fc from "fast-check";
import { afterAll, expect, test, vi } from "vitest";
import { competitors } from "../../src/document/competitors";
import { attempt } from "../../src/document/edits";
import { addTeams } from "../../src/document/edits/rosters";
import { restarted, setTeamRules } from "../../src/document/edits/teams";
import { blankEvent, withRegulations } from "../../src/document/event";
import { earlierStates, overruling } from "../../src/document/history";
import { openConflicts } from "../../src/document/log";
import { withSystem } from "../../src/document/swiss";
import { startBridge } from "../support/bridge";
import { FakeStorage, KEY, tabOn } from "../support/tabs";
import { inventory, LIST, REPORT, RESULT, ROUND_ROBIN, SCHEDULE, SWISS, TEAMS } from "./actions";

// The ids of players, games and steps are drawn at random, and must repeat with the seed.
let drawn = 0;
vi.spyOn(crypto, "getRandomValues").mockImplementation((into) => into.fill(++drawn * 1000));

const { ask, stop } = startBridge();
afterAll(stop);

const without = (items, others) => items.filter((item) => !others.includes(item));

class World {
  storage = new FakeStorage();
  /** By a step's id, the marks of what it may remove if it wins a conflict. */
  meant = new Map();
  /** The names of the actions that changed something. */
  done = new Set();

  constructor(start) {
    drawn = 1000;
    tabOn(this.storage, start).save();
    this.tabs = [this.open(), this.open()];
  }

  /** Beside each step that can be undone or redone, the model keeps what that step brought in. */
  open() {
    return { session: tabOn(this.storage), undo: [], redo: [] };
  }

  get event() {
    return tabOn(this.storage).event;
  }

  async edit(tab, { action: [name, act], ...choices }) {
    tab.session.sync();
    const { event } = tab.session;
    const {
      intents,
      removes = [],
      overrules = [],
      enters,
    } = (await act({ event, view: competitors(event), ask, ...choices })) || {};
    if (intents) expect(attempt(event, intents), `${name} is offered, so it must apply`).not.toBeNull();
    if (!intents || !tab.session.edit(intents)) return { removes: [] };
    this.done.add(name);
    this.meant.set(tab.session.saved.log.at(-1).id, [...removes, ...overrules]);
    this.stepTaken(tab, event);
    return { removes, enters };
  }

  stepTaken(tab, before) {
    tab.undo.push(without(inventory(tab.session.event), inventory(before)));
    tab.redo = [];
  }

  /** Returns the marks of the items that this command may remove. */
  async run({ tab: index, kind, turn, crossing }) {
    const [tab, other] = [this.tabs[index], this.tabs[1 - index]];
    if (kind === "edit") return (await this.edit(tab, turn)).removes;
    if (kind === "cross") return this.cross(tab, other, turn, crossing);
    if (kind === "settle") return this.settle(tab, turn.result !== "*");
    if (kind === "reload") {
      this.tabs[index] = this.open();
      return [];
    }
    const [before, brought] = [inventory(this.event), tab[kind].pop()];
    if (!tab.session.step(kind) || !brought) return [];
    tab[kind === "undo" ? "redo" : "undo"].push(without(inventory(this.event), before));
    return brought;
  }

  /** The other tab writes before it has heard of this one's write. */
  async cross(tab, other, turn, crossing) {
    tab.session.sync();
    tab.session.save();
    const text = this.storage.getItem(KEY);
    const mine = await this.edit(tab, turn);
    this.storage.setItem(KEY, text);
    const theirs = await this.edit(other, crossing);
    const conflicts = openConflicts(other.session.saved.log).length;
    tab.session.sync();
    const isShown = openConflicts(tab.session.saved.log).length > conflicts;
    const now = inventory(this.event);
    if (mine.enters && !isShown) expect(now).toContain(mine.enters);
    if (theirs.enters) expect(now).toContain(theirs.enters);
    return [...mine.removes, ...theirs.removes];
  }

  settle(tab, wins) {
    const { session } = tab;
    session.sync();
    const [{ event }, [conflict], last] = [
      session,
      openConflicts(session.saved.log),
      session.stack.steps.undo.at(-1),
    ];
    if (!conflict) return [];
    session.settle(conflict.id, wins ? overruling : undefined);
    if (session.stack.steps.undo.at(-1) !== last) this.stepTaken(tab, event);
    return wins ? this.meant.get(conflict.id) : [];
  }
}

/** The `usual` actions come up three times as often. */
function commandsOf(usual, ...others) {
  const turn = fc.record({
    action: fc.constantFrom(...[usual, usual, usual, ...others].flatMap(Object.entries)),
    numbers: fc.array(fc.nat(5), { minLength: 3, maxLength: 3 }),
    result: fc.constantFrom("1-0", "1/2-1/2", "0-1", "+/-", "*"),
  });
  const kinds = "edit edit edit edit cross cross undo undo undo redo settle reload".split(" ");
  const command = fc.record({ tab: fc.nat(1), kind: fc.constantFrom(...kinds), turn, crossing: turn });
  return fc.array(command, { maxLength: 40, size: "max" });
}

function league(event) {
  const rosters = event.players.map((_, row) => ({
    name: `Team ${row}`,
    members: ["A", "B", "C"].slice(row % 2).map((name) => ({ name })),
  }));
  return attempt(restarted(event, true), [setTeamRules({ boards: 2 }), addTeams(rosters)]).event;
}

const swiss = {
  ...withRegulations(withSystem(blankEvent(5), "swiss"), { rounds: 4 }),
  swiss: { numbering: "list", first_colour: "white" },
};
const { pair, finish } = SWISS;
const { board } = TEAMS;

test.each([
  ["a round robin", blankEvent(4), [RESULT, ROUND_ROBIN, LIST, SCHEDULE]],
  ["a Swiss", swiss, [{ pair, finish, ...RESULT }, SWISS, LIST]],
  ["a league", league(blankEvent(3)), [{ board }, TEAMS, ROUND_ROBIN, LIST, SCHEDULE]],
  ["a Swiss of teams", { ...league(swiss), swiss: swiss.swiss }, [{ pair, board }, SWISS, TEAMS, LIST]],
  ["a report", blankEvent(4), [REPORT, RESULT, LIST]],
])(
  "whatever two tabs do in %s, nothing goes that nobody removed, and the engine accepts every state",
  async (_, start, actions) => {
    const [documents, done] = [new Set(), new Set()];
    const walk = fc.asyncProperty(commandsOf(...actions), async (commands) => {
      const world = new World(start);
      for (const next of commands) {
        const before = inventory(world.event);
        const marks = await world.run(next);
        const { event } = world;
        const gone = without(before, inventory(event));
        expect(gone.filter((item) => !marks.some((mark) => item.includes(mark)))).toEqual([]);
        if (documents.size === documents.add(JSON.stringify(event)).size) continue;
        expect((await ask("ranking.standings", { event })).problems).toBeUndefined();
      }
      const { event, saved } = tabOn(world.storage);
      const [, first = event] = [...earlierStates({ event, log: saved.log })].at(-1) ?? [];
      expect(inventory(first).sort()).toEqual(inventory(start).sort());
      expect([...world.storage.items.keys()]).toEqual([KEY]);
      for (const name of world.done) done.add(name);
    });
    await fc.assert(walk, { seed: 1892, numRuns: 60 });
    expect(without(actions.flatMap(Object.keys), [...done])).toEqual([]);
  },
  120_000,
);
