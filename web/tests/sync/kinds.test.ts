/** Each kind of event through a share link and a backup. */

import { join } from "node:path";
import { beforeEach, expect, test, vi } from "vitest";
import { python } from "../../build/engine-data.ts";
import { WEB } from "../../build/paths.ts";
import { keepDiscarded } from "../../src/sync/discarded";
import {
  addEvent,
  hasOtherSeason,
  listEvents,
  makeBackup,
  markDeleted,
  readBackup,
  restore,
} from "../../src/sync/library";
import { changeSeason, chosenEvents, season, seasonArgs } from "../../src/sync/season";
import { openSaved, sessions } from "../../src/sync/store";
import { glance } from "../../src/view/share/glance";
import { FakeStorage } from "../support/tabs";

// What the store looks at as it loads.
vi.hoisted(() => {
  vi.stubGlobal("location", { hash: "" });
  vi.stubGlobal("history", { replaceState() {} });
  vi.stubGlobal("addEventListener", () => {});
  vi.stubGlobal("document", new EventTarget());
});

const KINDS = JSON.parse(python(join(WEB, "tests", "sync", "kinds.py")));
const EVENTS = KINDS.map(({ event }) => event);

function wipe() {
  vi.stubGlobal("localStorage", new FakeStorage());
  sessions.clear();
  changeSeason({ events: [], answers: [] });
}
beforeEach(wipe);

function backedUp() {
  const ids = EVENTS.map((event, index) => addEvent(event, 1000 - index));
  const entries = ids.slice(0, 2).map((event) => ({ event, player: 3 }));
  changeSeason({ events: ids.slice(0, 3).reverse(), answers: [{ entries, isSame: true }] });
  return readBackup(JSON.parse(makeBackup()));
}

const stored = () => listEvents().map(({ document }) => document);
const asked = () => seasonArgs(season.value, chosenEvents(season.value, listEvents()));

test.each(KINDS)("a link holds all of $kind, for the engine and at a glance", async (each) => {
  expect(each.received).toEqual(each.event);
  expect(await glance(each.link)).toEqual(each.event);
});

test("a backup brings every kind and the season to a fresh browser, and nothing twice", () => {
  const backup = backedUp();
  const before = asked();
  wipe();
  expect(hasOtherSeason(backup.events, backup.season)).toBe(false);
  expect(restore(backup.events, backup.season)).toBe(EVENTS.length);
  expect([stored(), asked()]).toEqual([EVENTS, before]);
  expect(before.same).toEqual(["3:3=2:3"]);

  expect(hasOtherSeason(backup.events, backup.season)).toBe(false);
  expect(restore(backup.events, backup.season)).toBe(0);
  expect([stored(), asked()]).toEqual([EVENTS, before]);
});

test("a used browser keeps its own events, and its own season unless it takes the backup's", () => {
  const backup = backedUp();
  const before = asked();
  wipe();
  const corrected = { ...EVENTS[0], games: [] };
  changeSeason({ events: [addEvent(corrected), addEvent(EVENTS[1], 999)] });
  expect(hasOtherSeason(backup.events, backup.season)).toBe(true);
  expect(restore(backup.events)).toBe(EVENTS.length - 1);
  expect([stored(), asked().events]).toEqual([
    [corrected, ...EVENTS],
    [corrected, EVENTS[1]],
  ]);
  restore(backup.events, backup.season);
  expect(asked()).toEqual(before);
});

test("a season follows a cleared event among the deleted ones, and has it again once it is restored", async () => {
  backedUp();
  const [before, id] = [asked(), season.value.events[2]];
  openSaved(id);
  keepDiscarded(EVENTS[0]);
  await vi.waitFor(() => expect(season.value.events).not.toContain(id));
  expect(asked().events).toEqual(before.events.slice(0, 2));
  const [copy] = listEvents().filter(({ deleted }) => deleted);
  markDeleted(copy, false);
  expect(asked()).toEqual(before);
});
