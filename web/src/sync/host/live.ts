/** Publishing an event, joining one, and keeping every published event of this device in step. */

import { newId } from "../../document/ids";
import type { Live } from "../records";
import { shelf } from "../storage";
import { current, openSaved, rewrite, sessionOf } from "../store";
import { type Access, create, erase, fetchLatest, Refusal, replaceArbiterKey } from "./client";
import { Courier } from "./courier";
import { rebased } from "./rebase";

const HOST_KEY = "berger.host-key";
const couriers = new Map<string, Courier>();

export function courierOf(id: string): Courier {
  const courier =
    couriers.get(id) ??
    new Courier({
      read: () => sessionOf(id).saved,
      rewrite: (change) => rewrite(id, change),
      isWatched: () => !document.hidden && current.peek().id === id,
    });
  couriers.set(id, courier);
  return courier;
}

function nudgeAll(): void {
  if (current.peek().live) courierOf(current.peek().id);
  for (const courier of couriers.values()) courier.nudge();
}

function reconnectAll(): void {
  for (const courier of couriers.values()) courier.reconnect();
  nudgeAll();
}

for (const { id, live, unsent } of shelf.list()) if (live && unsent?.length) courierOf(id);
current.subscribe(nudgeAll);
document.addEventListener("visibilitychange", reconnectAll);
for (const moment of ["online", "offline"]) addEventListener(moment, reconnectAll);

let hostKeyInTab = "";

export function knownHostKey(): string {
  return hostKeyInTab || (shelf.isBlocked() ? "" : (localStorage.getItem(HOST_KEY) ?? ""));
}

export function rememberHostKey(key: string): void {
  hostKeyInTab = key;
  try {
    localStorage.setItem(HOST_KEY, key);
  } catch {
    // It is then asked for again at the next visit.
  }
}

/** The event stays on this device, and nothing more is sent. */
export function detach(id: string): void {
  rewrite(id, ({ live: _, unsent: __, attempt: ___, ...saved }) => saved);
}

export async function publish(id: string, host: string, hostKey: string): Promise<void> {
  const { document: event, log, live: already, attempt: earlier } = sessionOf(id).saved;
  if (already) return;
  const attempt = earlier ?? Array.from({ length: 4 }, newId).join("");
  // Whatever is changed from now on is sent after the event, whichever try the host has kept.
  rewrite(id, (saved) => ({ ...saved, attempt, unsent: saved.unsent ?? [] }));
  try {
    const live = await create(host, hostKey, { event, log }, attempt);
    rewrite(id, ({ attempt: _, ...saved }) => ({ live, ...saved }));
    rememberHostKey(hostKey);
  } catch (error) {
    if (error instanceof Refusal && !earlier && !sessionOf(id).saved.live) detach(id);
    throw error;
  }
}

export async function unpublish(id: string, live: Live): Promise<void> {
  try {
    // An arbiter's last results would otherwise be erased before this device has them.
    const latest = await fetchLatest(live);
    rewrite(id, (saved) => rebased(saved, latest));
    await erase(live);
  } catch (error) {
    if (!(error instanceof Refusal && error.code === "host-no-event")) throw error;
  }
  detach(id);
}

export async function changeArbiterKey(id: string, live: Live, makesNew: boolean): Promise<void> {
  const arbiterKey = await replaceArbiterKey(live, makesNew);
  rewrite(id, (saved) => ({ ...saved, live: saved.live && { ...saved.live, arbiterKey } }));
}

/** Opens the event of a link. A new link to an event that is here already sends what the old one could not. */
export async function join(access: Access): Promise<void> {
  const copies = shelf.list().filter(({ live }) => live?.host === access.host && live.id === access.id);
  const known = copies.find(({ live, deleted }) => live?.key === access.key && !deleted);
  if (known) return openSaved(known.id);
  const { role, address, ...latest } = await fetchLatest(access);
  const id = copies.find(({ live }) => live?.role === role)?.id ?? `${access.id}-${role}`;
  sessionOf(id, latest.event);
  rewrite(id, (saved) => {
    const live = { tag: latest.tag, ...saved.live, ...access, role, address };
    return rebased({ ...saved, live, updated: Date.now(), deleted: undefined }, latest);
  });
  openSaved(id);
}
