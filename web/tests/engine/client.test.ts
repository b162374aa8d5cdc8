import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { createEngine } from "../../src/engine/client.ts";
import { forgetDownloads } from "../../src/engine/download.ts";

vi.mock("virtual:engine-files", () => ({ paths: {}, sizes: {} }));

/** Each test plays the worker's part by hand. */
class FakeWorker extends EventTarget {
  calls = [];
  terminated = false;
  constructor() {
    super();
    workers.push(this);
  }
  postMessage(message) {
    if (message.kind === "call") this.calls.push(message);
  }
  terminate() {
    this.terminated = true;
  }
  async say(reply) {
    this.onmessage?.({ data: reply });
    await settle();
  }
  answer = (value) => this.say({ kind: "answer", json: JSON.stringify({ value }) });
  operations = () => this.calls.map((call) => call.operation);
}

let workers: FakeWorker[];
const settle = () => vi.advanceTimersByTimeAsync(0);
const served = async () => new Response("content");
const outcome = (call) => call.catch((error) => error.name);

async function readyEngine() {
  const engine = createEngine();
  await settle();
  await workers[0].say({ kind: "ready" });
  return engine;
}

async function engineWithLongCall(signal) {
  const engine = await readyEngine();
  const long = outcome(engine.call("outlook.first", {}, { signal }));
  await settle();
  await workers[1].say({ kind: "ready" });
  return { engine, long };
}

beforeEach(() => {
  workers = [];
  forgetDownloads();
  vi.useFakeTimers();
  vi.stubGlobal("Worker", FakeWorker);
  vi.stubGlobal("document", { getElementById: () => null });
  vi.stubGlobal("fetch", vi.fn(served));
  vi.spyOn(console, "warn").mockImplementation(() => {});
});
afterEach(() => vi.useRealTimers());

test("a call waits through a failed download until a retry succeeds", async () => {
  fetch.mockImplementation((path) =>
    path === "python" ? Promise.reject(new TypeError("offline")) : served(),
  );
  const engine = createEngine();
  const statuses = [];
  engine.status.subscribe((status) => statuses.push(status));
  const answer = engine.call("ranking.standings", {});
  await settle();
  fetch.mockImplementation(served);
  engine.retry();
  await settle();
  expect(workers[0].terminated).toBe(true);
  await workers[1].say({ kind: "ready" });
  await workers[1].answer(9);
  expect(await answer).toEqual({ value: 9 });
  expect(statuses).toEqual(["loading", "failed", "loading", "ready"]);
  expect(fetch).toHaveBeenCalledTimes(3 + 1);
});

test("a silent line is given up", async () => {
  fetch.mockImplementation(
    (_, { signal }) => new Promise((_, reject) => signal.addEventListener("abort", reject)),
  );
  const engine = createEngine();
  await vi.advanceTimersByTimeAsync(30_000);
  expect(engine.status.value).toBe("failed");
});

test("a login page in place of the engine is a failure", async () => {
  fetch.mockImplementation(async () => new Response("Log in", { headers: { "Content-Type": "text/html" } }));
  const engine = createEngine();
  await settle();
  expect(engine.status.value).toBe("failed");
});

test("a Python that never starts is given up", async () => {
  const engine = createEngine();
  await vi.advanceTimersByTimeAsync(90_000);
  expect([engine.status.value, workers[0].terminated]).toEqual(["failed", true]);
});

test("an aborted call that is still queued never reaches the worker", async () => {
  const engine = await readyEngine();
  const stale = new AbortController();
  engine.call("ranking.first", {});
  const second = outcome(engine.call("ranking.second", {}, { signal: stale.signal }));
  engine.call("ranking.third", {});
  stale.abort();
  await workers[0].answer(1);
  expect(await second).toBe("AbortError");
  expect(workers[0].operations()).toEqual(["ranking.first", "ranking.third"]);
});

test("long calls have a worker of their own, so standings never wait for them", async () => {
  const { engine } = await engineWithLongCall();
  engine.call("reading.read", {}, { data: new Uint8Array(1_000_000) });
  engine.call("ranking.standings", {});
  await workers[1].answer(1);
  expect(workers.map((worker) => worker.operations())).toEqual([
    ["ranking.standings"],
    ["outlook.first", "reading.read"],
  ]);
  expect(fetch).toHaveBeenCalledTimes(3);
});

test.each([
  [1000, [false, false]],
  [2000, [false, true, false]],
])(
  "an aborted long call that runs on for %i ms costs a worker only if it is slow",
  async (ms, terminated) => {
    const stale = new AbortController();
    const { engine, long } = await engineWithLongCall(stale.signal);
    stale.abort();
    expect(await long).toBe("AbortError");
    engine.call("outlook.second", {});
    await vi.advanceTimersByTimeAsync(ms);
    await workers[1].answer(1);
    await workers[2]?.say({ kind: "ready" });
    await vi.advanceTimersByTimeAsync(5000);
    expect(workers.map((worker) => worker.terminated)).toEqual(terminated);
    expect(workers.at(-1).operations().at(-1)).toBe("outlook.second");
  },
);

test("the memory that a huge file took is given back", async () => {
  const engine = await readyEngine();
  const answer = engine.call("reading.read", {}, { data: new Uint8Array(30_000_000) });
  await settle();
  await workers[1].say({ kind: "ready" });
  await workers[1].answer(1);
  expect([await answer, ...workers.map((worker) => worker.terminated)]).toEqual([{ value: 1 }, false, true]);
});

test("a call that kills Python fails alone", async () => {
  const engine = await readyEngine();
  const fatal = outcome(engine.call("export.huge", {}));
  const next = engine.call("ranking.standings", {});
  await workers[0].say({ kind: "crash", message: "out of memory" });
  await workers[1].say({ kind: "ready" });
  await workers[1].answer(9);
  expect([await fatal, await next]).toEqual(["Error", { value: 9 }]);
});

test("other calls go ahead while a pack is on its way", async () => {
  const engine = await readyEngine();
  const arrival = {};
  fetch.mockReturnValueOnce(new Promise((resolve) => Object.assign(arrival, { resolve })));
  engine.call("reading.read", {});
  engine.call("ranking.standings", {});
  await workers[0].say({ kind: "missing", pack: "workbooks", json: "{}" });
  await workers[0].answer(9);
  arrival.resolve(await served());
  await settle();
  expect(workers[0].calls.map((call) => [call.operation, Boolean(call.pack)])).toEqual([
    ["reading.read", false],
    ["ranking.standings", false],
    ["reading.read", true],
  ]);
});
