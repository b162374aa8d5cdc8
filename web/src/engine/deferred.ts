/** Stands in for the engine until it is wanted, so that the first screen carries none of it. */

import { computed, signal } from "@preact/signals";
import type { Engine, EngineStatus } from "./protocol";

const isSupported = () =>
  typeof WebAssembly === "object" && "Tag" in WebAssembly && "DecompressionStream" in globalThis;

/** Starts loading at `moment`, or with the first call if that comes sooner. */
export function deferredEngine(moment: Promise<unknown>): Engine {
  const client = signal<Engine | null>(null);
  const ownStatus = signal<EngineStatus>(isSupported() ? "idle" : "unsupported");
  const arrived = new Promise<Engine>((resolve) => client.subscribe((engine) => engine && resolve(engine)));

  function start(): void {
    if (ownStatus.peek() !== "idle") return;
    ownStatus.value = "loading";
    import("./client").then(
      ({ createEngine }) => (client.value = createEngine()),
      () => (ownStatus.value = "failed"),
    );
  }

  void moment.then(start);
  return {
    status: computed(() => client.value?.status.value ?? ownStatus.value),
    call(operation, args, options) {
      start();
      const engine = client.peek();
      if (engine) return engine.call(operation, args, options);
      return new Promise((resolve, reject) => {
        options?.signal?.addEventListener("abort", () => reject(options.signal?.reason));
        arrived.then((late) => late.call(operation, args, options)).then(resolve, reject);
      });
    },
    // Browsers remember a failed import, so only a reload can fetch the client again.
    retry: () => (client.peek()?.retry ?? (() => location.reload()))(),
  };
}
