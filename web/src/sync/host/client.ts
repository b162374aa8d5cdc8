/** The host's routes. docs/host.md lists them. */

import { isEvent, isNewerEvent } from "../../document/event";
import { type Journal, soundLog } from "../../document/log";
import { VERSION } from "../../document/types";
import { language } from "../language";
import type { Live, Role } from "../records";

/** The host holds a request for 25 s at most, so a longer silence is a lost signal. */
const HELD_MS = 35_000;
const PLAIN_MS = 10_000;
/** What a poor line still carries, so that a big event is given the time that it needs. */
const BYTES_PER_MS = 10;

export type Access = Pick<Live, "host" | "id" | "key">;

export interface HostRevision extends Journal {
  tag: string;
}

export interface ListedRevision {
  number: number;
  saved: string;
  role: Role;
  results: number;
}

/** The host's own answer, in the reader's language. Any other failure means that it was not reached. */
export class Refusal extends Error {
  readonly status: number;
  readonly code: string;

  constructor(status: number, code: string, detail: string) {
    super(detail);
    this.status = status;
    this.code = code;
  }
}

interface Call {
  method?: string;
  journal?: Journal;
  headers?: Record<string, string>;
  isHeld?: boolean;
  signal?: AbortSignal | undefined;
}

async function call(url: string, key: string, options: Call = {}) {
  const { method, journal, isHeld, signal } = options;
  const body = journal && JSON.stringify({ ...journal.event, log: journal.log });
  const patience = new AbortController();
  const giveUp = () => patience.abort();
  let timer = setTimeout(giveUp, isHeld ? HELD_MS : PLAIN_MS + (body?.length ?? 0) / BYTES_PER_MS);
  signal?.addEventListener("abort", giveUp);
  try {
    const response = await fetch(url, {
      method,
      body,
      signal: patience.signal,
      cache: "no-store",
      headers: {
        // A header takes no other letters, and a key that has them is simply wrong.
        Authorization: `Bearer ${key.replace(/[^ -~]/g, "?")}`,
        "Accept-Language": language.peek(),
        ...(body && { "Content-Type": "application/json" }),
        ...options.headers,
      },
    });
    const { ok, status, headers } = response;
    clearTimeout(timer);
    timer = setTimeout(giveUp, PLAIN_MS + Number(headers.get("Content-Length")) / BYTES_PER_MS);
    const value = status === 204 ? null : await response.json();
    if (!ok && !value?.code) throw new Error(`A proxy answered ${status}`);
    if (!ok) throw new Refusal(status, value.code, value.detail);
    return {
      value,
      tag: /"(.*)"/.exec(headers.get("ETag") ?? "")?.[1] ?? "",
      role: headers.get("Berger-Role") as Role,
      address: headers.get("Berger-Address") ?? "",
    };
  } finally {
    clearTimeout(timer);
    signal?.removeEventListener("abort", giveUp);
  }
}

const at = ({ host, id }: Access, path = "") => `${host}api/events/${encodeURIComponent(id)}${path}`;

export const TOO_NEW = "event-too-new";

function journalOf({ log, ...event }: Record<string, unknown>): Journal {
  if (isNewerEvent(event)) throw new Refusal(422, TOO_NEW, "");
  const whole = { info: {}, regulations: {}, games: [], ...event, version: VERSION };
  if (!isEvent(whole)) throw new Error("The answer is no event");
  return { event: whole, log: soundLog(log) };
}

export async function create(
  host: string,
  hostKey: string,
  journal: Journal,
  attempt: string,
): Promise<Live> {
  const options = { method: "POST", journal, headers: { "Idempotency-Key": attempt } };
  const { value, tag, address } = await call(`${host}api/events`, hostKey, options);
  const { organiser, arbiter } = value.keys;
  return { host, address, id: value.id, key: organiser, role: "organiser", arbiterKey: arbiter, tag };
}

export async function fetchLatest(access: Access, signal?: AbortSignal) {
  const { value, ...rest } = await call(at(access), access.key, { signal });
  return { ...journalOf(value), ...rest };
}

/** Null if a while has passed with no revision after this one. */
export async function awaitNext(
  access: Access,
  after: string,
  signal: AbortSignal,
): Promise<HostRevision | null> {
  const { value, tag } = await call(at(access, `?after=${after}`), access.key, { isHeld: true, signal });
  return value && { ...journalOf(value), tag };
}

export async function send(access: Access, journal: Journal, onTopOf: string): Promise<HostRevision> {
  const headers = { "If-Match": `"${onTopOf}"` };
  const { tag } = await call(at(access), access.key, { method: "PUT", journal, headers });
  return { ...journal, tag };
}

export const erase = (access: Access) => call(at(access), access.key, { method: "DELETE" });

/** The present key stops working either way. */
export async function replaceArbiterKey(access: Access, makesNew: boolean): Promise<string | undefined> {
  const method = makesNew ? "POST" : "DELETE";
  return (await call(at(access, "/keys/arbiter"), access.key, { method })).value?.key;
}

export const listRevisions = async (access: Access): Promise<ListedRevision[]> =>
  (await call(at(access, "/revisions"), access.key)).value.revisions;

export const fetchRevision = async (access: Access, number: number): Promise<Journal> =>
  journalOf((await call(at(access, `/revisions/${number}`), access.key)).value);
