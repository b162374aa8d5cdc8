/** Carries one event's steps to the host, and the host's revisions back. */

import { signal } from "@preact/signals";
import { type Entry, replay } from "../../document/log";
import { isSame } from "../../document/values";
import type { Live, SavedEvent } from "../records";
import { awaitNext, fetchLatest, type HostRevision, Refusal, send } from "./client";
import { rebased } from "./rebase";

const RETRY_MS = 2000;
/** Lets the letters of a name travel together. */
const GATHER_MS = 250;
const NOTHING_TO_RETRY = [403, 404, 413, 422];

/** `refusal` is why the host will not take the steps. */
export interface Contact {
  state: "connecting" | "connected" | "lost";
  refusal?: Refusal | undefined;
}

export interface Stored {
  read(): SavedEvent;
  rewrite(change: (saved: SavedEvent) => SavedEvent): void;
  /** Whether anybody is looking. A browser has few connections, so only then is one held for news. */
  isWatched(): boolean;
}

const pause = (ms: number, signal?: AbortSignal) =>
  new Promise((resolve) => {
    if (Number.isFinite(ms)) setTimeout(resolve, ms);
    signal?.addEventListener("abort", resolve);
  });

export class Courier {
  readonly contact = signal<Contact>({ state: "connecting" });
  readonly #stored: Stored;
  #latest: HostRevision | undefined;
  /** What the host has refused: it is not sent again until it differs. */
  #refused: { attempt: string; refusal: Refusal } | undefined;
  #waiting = new AbortController();
  #seen = "";
  #isRunning = false;

  constructor(stored: Stored) {
    this.#stored = stored;
  }

  /** Call when the stored event may have changed. */
  nudge(): void {
    const { live, unsent } = this.#stored.read();
    const seen = `${live?.key} ${unsent?.at(-1)?.id} ${this.#stored.isWatched()}`;
    if (seen !== this.#seen) this.#waiting.abort();
    this.#seen = seen;
    if (!this.#isRunning) void this.#run();
  }

  /** Call when the connection may have changed, as after sleep. */
  reconnect(): void {
    this.#latest = undefined;
    this.#waiting.abort();
  }

  async #run(): Promise<void> {
    this.#isRunning = true;
    await pause(0); // a nudge comes in the middle of storing
    for (let live = this.#stored.read().live; live; live = this.#stored.read().live) {
      this.#waiting = new AbortController();
      const { signal } = this.#waiting;
      try {
        await this.#step(live, signal);
      } catch (error) {
        if (!signal.aborted || !(error instanceof DOMException)) await this.#recover(error);
      }
    }
    this.#latest = undefined;
    this.contact.value = { state: "connecting" };
    this.#isRunning = false;
  }

  async #step(live: Live, signal: AbortSignal): Promise<void> {
    const latest = this.#latest;
    const hasUnsent = Boolean(this.#stored.read().unsent?.length);
    if (!hasUnsent && !this.#stored.isWatched()) return void (await pause(Number.POSITIVE_INFINITY, signal));
    if (!latest) return this.#take(live, await fetchLatest(live, signal));
    if (hasUnsent && this.#refused?.attempt !== this.#attempt(latest)) return this.#send(live, latest);
    this.#take(live, (await awaitNext(live, latest.tag, signal)) ?? latest);
  }

  #attempt = (latest: HostRevision) => `${latest.tag} ${this.#stored.read().unsent?.at(-1)?.id}`;

  async #send(live: Live, latest: HostRevision): Promise<void> {
    if (this.#stored.read().unsent?.at(-1)?.continues) await pause(GATHER_MS);
    const saved = this.#stored.read();
    // Another tab has seen a later revision, and the steps are counted from that one.
    if (saved.live?.tag !== latest.tag) return this.reconnect();
    const [attempt, { unsent = [] }] = [this.#attempt(latest), rebased(saved, latest)];
    try {
      const sent = unsent.length ? await send(live, replay(latest, unsent), latest.tag) : latest;
      this.#refused = undefined;
      this.#take(live, sent, unsent);
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      if (error.status === 412) return pause(Math.random() * GATHER_MS).then(() => this.reconnect());
      if (!NOTHING_TO_RETRY.includes(error.status)) throw error;
      this.#refused = { attempt, refusal: error };
      this.reconnect();
    }
  }

  #take(live: Live, latest: HostRevision, delivered: Entry[] = []): void {
    const saved = this.#stored.read();
    if (saved.live?.id !== live.id) return;
    this.#latest = latest;
    const next = rebased(saved, latest, delivered);
    const isNews = next.document !== saved.document || saved.live.tag !== latest.tag;
    if (isNews || !isSame(next.unsent, saved.unsent)) this.#stored.rewrite(() => next);
    this.contact.value = {
      state: "connected",
      refusal: next.unsent?.length ? this.#refused?.refusal : undefined,
    };
  }

  async #recover(error: unknown): Promise<void> {
    const refusal =
      error instanceof Refusal && error.status !== 429 && error.status !== 503 ? error : undefined;
    // A full disk is met only in sending, and must stay in view between the tries.
    this.#refused = refusal?.status === 507 ? { attempt: "", refusal } : undefined;
    this.#latest = undefined;
    this.contact.value = { state: refusal ? "connected" : "lost", refusal };
    const isFinal = refusal && NOTHING_TO_RETRY.includes(refusal.status);
    this.#waiting = new AbortController();
    await pause(isFinal ? Number.POSITIVE_INFINITY : RETRY_MS * (1 + Math.random()), this.#waiting.signal);
  }
}
