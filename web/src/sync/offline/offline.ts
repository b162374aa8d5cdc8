/** The page's side of the service worker. */

import { type ReadonlySignal, signal } from "@preact/signals";
import type { Engine } from "../../engine/protocol";
import type { FromPage } from "./messages";
import { isSingleFile } from "./single-file";

/** "unavailable" is a browser, an address or a failed download that allows no offline copy. */
export type OfflineStatus = "unavailable" | "caching" | "ready" | "update-waiting";

export interface Offline {
  readonly status: ReadonlySignal<OfflineStatus>;
  /** Reloads this tab into the new version. Nothing else ever reloads a tab. */
  applyUpdate(): void;
}

const VERSION = document.querySelector<HTMLMetaElement>("meta[name=berger-version]")?.content ?? "";

function versionOf(worker: ServiceWorker): Promise<string> {
  return new Promise((resolve) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = ({ data }) => resolve(data);
    worker.postMessage({ kind: "hello", version: VERSION } satisfies FromPage, [port2]);
  });
}

async function statusOf({ installing, waiting, active }: ServiceWorkerRegistration): Promise<OfflineStatus> {
  const complete = waiting ?? active;
  if (complete && (await versionOf(complete)) === VERSION) return "ready";
  if (installing) return "caching";
  return complete ? "update-waiting" : "unavailable";
}

/** Caching begins once the engine has loaded, so that it takes no bandwidth from the first standings. */
export function startOffline(engine: Engine): Offline {
  const workers = isSingleFile ? undefined : navigator.serviceWorker;
  const status = signal<OfflineStatus>("unavailable");
  let registration: ServiceWorkerRegistration | undefined;
  let latestLook = 0;

  async function look(): Promise<void> {
    if (!registration) return;
    registration.installing?.addEventListener("statechange", look);
    const thisLook = ++latestLook;
    const next = await statusOf(registration);
    if (thisLook === latestLook) status.value = next;
  }

  /** Also tries a failed download again, and looks for a new version. */
  async function register(): Promise<void> {
    // Most of the copy is the engine, so a browser that cannot run it gets none.
    if (!["ready", "failed"].includes(engine.status.value) || document.hidden) return;
    try {
      registration = await workers?.register("sw.js");
      registration?.addEventListener("updatefound", look);
      void look();
      if (!registration?.installing) await registration?.update();
    } catch {
      // No network, or a browser that allows no service worker: the status stays what it was.
    }
  }

  function applyUpdate(): void {
    const waiting = registration?.waiting;
    waiting?.addEventListener("statechange", () => waiting.state === "activated" && location.reload());
    waiting?.postMessage({ kind: "take-over" } satisfies FromPage);
    if (!waiting) location.reload(); // another tab has let the new version in
  }

  if (workers) {
    engine.status.subscribe(register);
    workers.addEventListener("controllerchange", look);
    addEventListener("online", register);
    document.addEventListener("visibilitychange", register);
  }
  return { status, applyUpdate };
}
