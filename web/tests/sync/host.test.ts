/** Devices against a host that only keeps revisions, over a line that loses requests and replies. */

import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { answered, setInfo, setResult } from "../../src/document/edits";
import { raiseMember } from "../../src/document/edits/rosters";
import { listBoards } from "../../src/document/edits/teams";
import { blankEvent } from "../../src/document/event";
import { overruling } from "../../src/document/history";
import { openConflicts } from "../../src/document/log";
import { boardsOf } from "../../src/document/teams/lineUps";
import { teamView } from "../../src/document/teams/view";
import { Courier } from "../../src/sync/host/courier";
import { FakeStorage, play, result, tabOn } from "../support/tabs";

vi.mock("../../src/sync/language", () => ({ language: { peek: () => "en" } }));

let revisions: { tag: string; body: string }[];
let line: (key: string, moment: "request" | "reply") => boolean;
let refusal: number | undefined;
let puts: number;

const onHost = () => JSON.parse(revisions.at(-1).body);
const settled = () => vi.advanceTimersByTimeAsync(30_000);
const problem = (status) => Response.json({ code: `${status}`, detail: "No." }, { status });

async function answer(url, { method, body, headers, signal }) {
  const after = new URL(url).searchParams.get("after");
  for (let waited = 0; after === revisions.at(-1).tag; waited++) {
    if (waited === 100) return new Response(null, { status: 204 });
    await new Promise((resolve) => setTimeout(resolve, 200));
    signal.throwIfAborted();
  }
  if (method === "PUT") {
    puts++;
    if (refusal) return problem(refusal);
    if (headers["If-Match"] !== `"${revisions.at(-1).tag}"`) return problem(412);
    revisions.push({ tag: `${revisions.length + 1}-${puts}`, body });
  }
  return new Response(revisions.at(-1).body, { headers: { ETag: `"${revisions.at(-1).tag}"` } });
}

beforeEach(() => {
  [revisions, line, refusal, puts] = [
    [{ tag: "1-0", body: JSON.stringify(blankEvent(4)) }],
    () => true,
    undefined,
    0,
  ];
  vi.useFakeTimers();
  vi.stubGlobal("fetch", async (url, options) => {
    const key = options.headers.Authorization.replace("Bearer ", "");
    if (!line(key, "request")) throw new TypeError("no signal");
    const response = await answer(url, options);
    if (!line(key, "reply")) throw new TypeError("no signal");
    return response;
  });
});
afterEach(() => {
  vi.clearAllTimers();
  vi.useRealTimers();
  vi.unstubAllGlobals();
});

function device(role, storage = new FakeStorage()) {
  const tab = tabOn(storage);
  const live = { host: "http://host.test/", id: "e", key: role, role, tag: "1-0" };
  tab.rewrite((saved) => ({ live, unsent: [], ...saved }));
  const read = () => {
    tab.sync();
    return tab.saved;
  };
  const courier = new Courier({ read, rewrite: (change) => tab.rewrite(change), isWatched: () => true });
  courier.nudge();
  function edit(intents, group?) {
    tab.edit(intents, group);
    courier.nudge();
  }
  return { tab, courier, edit };
}

test("over a bad line every step arrives once, applied or as a conflict, and all devices agree", async () => {
  let seed = 1;
  const random = (count) => {
    seed = (seed * 48271) % 2147483647;
    return seed % count;
  };
  const shared = new FakeStorage();
  const devices = [device("organiser", shared), device("organiser", shared), device("arbiter")];
  line = () => random(3) > 0;
  const made = new Set();
  for (let step = 0; step < 150; step++) {
    const { edit, tab } = devices[random(3)];
    edit(play(1, 2 + random(3), ["1-0", "0-1", "1/2-1/2", "*"][random(4)]));
    for (const { id } of tab.saved.unsent) made.add(id);
    await vi.advanceTimersByTimeAsync(random(1500));
  }
  line = () => true;
  await settled();
  const { log, ...event } = onHost();
  expect(log.map(({ id }) => id).sort()).toEqual([...made].sort());
  expect(openConflicts(log).length).toBeGreaterThan(0);
  for (const { tab } of devices)
    expect([tab.event, tab.saved.log, tab.saved.unsent]).toEqual([event, log, []]);
});

test("a result for a round that was paired again is a conflict on both devices", async () => {
  const [organiser, arbiter] = [device("organiser"), device("arbiter")];
  const game = (second) => ({ first: 1, second, round: 1, result: "*" });
  const pair = (second) => [
    answered("schedule", organiser.tab.event, { ...organiser.tab.event, games: [game(second)] }),
  ];
  organiser.edit(pair(2));
  await settled();
  line = (key) => key !== "arbiter";
  arbiter.edit([setResult(game(2), "1-0")]);
  organiser.edit(pair(3));
  await settled();
  line = () => true;
  await settled();
  for (const { tab } of [organiser, arbiter]) {
    expect(tab.event.games).toEqual([game(3)]);
    expect(openConflicts(tab.saved.log)).toMatchObject([{ edits: [{ game: { second: 2 }, to: "1-0" }] }]);
  }
});

test("an arbiter's device sends the results and nothing else", async () => {
  device("arbiter").edit([...play(1, 2, "1-0"), setInfo({ name: "Mine" })]);
  await settled();
  expect([result(onHost(), 1, 2), onHost().info.name]).toEqual(["1-0", undefined]);
});

test("boards listed from a roster that has since changed wait for the organiser, and hold nothing up", async () => {
  const teams = [1, 2, 3, 4].map((id) => ({ id, name: `School ${id}`, roster: [10 * id + 1, 10 * id + 2] }));
  const players = teams.flatMap(({ roster }) => roster.map((id) => ({ id, name: `Pupil ${id}` })));
  const matches = [1, 2].map((first) => ({ first, second: 5 - first, round: 1, first_is_white: true }));
  const regulations = { system: "round-robin", teams: { boards: 2 } };
  revisions[0].body = JSON.stringify({ ...blankEvent(), players, teams, matches, regulations });
  const [organiser, arbiter] = [device("organiser"), device("arbiter")];
  await settled();
  line = (key) => key !== "arbiter";
  organiser.edit([raiseMember(1, teamView(organiser.tab.event).players[0].members[1].id)]);
  for (const match of matches) {
    const [{ game }] = boardsOf(teamView(arbiter.tab.event), match);
    arbiter.edit([listBoards(match), setResult(game, "1-0")]);
  }
  await settled();
  line = () => true;
  await settled();
  expect(onHost().games.map(({ first, result }) => [first, result])).toEqual([
    [21, "1-0"],
    [32, "*"],
  ]);
  expect(arbiter.tab.saved.unsent).toEqual([]);
  const [conflict] = openConflicts(organiser.tab.saved.log);
  organiser.tab.settle(conflict.id, overruling);
  expect(organiser.tab.event.games).toContainEqual(expect.objectContaining({ first: 11, result: "1-0" }));
});

test("a full disk is shown and tried again, and a refused event waits for a change", async () => {
  const { edit, tab, courier } = device("organiser");
  refusal = 507;
  edit(play(1, 2, "1-0"));
  await settled();
  expect([courier.contact.value.refusal.status, tab.saved.unsent.length]).toEqual([507, 1]);
  [refusal, puts] = [422, 0];
  await settled();
  expect([courier.contact.value.refusal.status, puts]).toEqual([422, 1]);
  refusal = undefined;
  edit(play(1, 3, "0-1"));
  await settled();
  expect([result(onHost(), 1, 2), result(onHost(), 1, 3), courier.contact.value.refusal]).toEqual([
    "1-0",
    "0-1",
    undefined,
  ]);
});

test("a host restored from a backup gets back what it had acknowledged", async () => {
  const { edit, tab } = device("arbiter");
  edit(play(1, 2, "1-0"));
  await settled();
  revisions.pop();
  await settled();
  expect([result(onHost(), 1, 2), result(tab.event, 1, 2)]).toEqual(["1-0", "1-0"]);
});
