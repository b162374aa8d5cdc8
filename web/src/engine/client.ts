/** The engine as the page sees it: a worker for quick answers, and a second one for long work. */

import { signal } from "@preact/signals";
import { type Job, Lane } from "./lane";
import type { CallOptions, Engine, EngineStatus, Operation } from "./protocol";

const BIG_FILE_BYTES = 300_000;
/** About what a new worker costs: an aborted call that ends sooner is cheaper to wait for. */
const GRACE_MS = 1500;

const isLong = (operation: string, { data }: CallOptions) =>
  (operation.startsWith("outlook.") && operation !== "outlook.tried") || (data?.length ?? 0) > BIG_FILE_BYTES;

/** Starts loading at once. */
export function createEngine(): Engine {
  const status = signal<EngineStatus>("loading");
  /** Long calls wait here, so that two workers never compete to start. */
  const held: Job[] = [];

  const slow = new Lane((next) => {
    if (next === "failed") slow.rejectWaiting(new Error("The second worker did not start"));
  });
  const quick = new Lane((next) => {
    status.value = next;
  });
  status.subscribe(releaseHeld);

  function releaseHeld(): void {
    if (status.value !== "ready") return;
    for (const job of held.splice(0).filter(({ signal }) => !signal?.aborted)) {
      void slow.start();
      slow.add(job);
    }
  }

  function call<T>(operation: Operation, args: object, options: CallOptions = {}): Promise<T> {
    return new Promise((resolve, reject) => {
      const { signal } = options;
      if (signal?.aborted) return reject(signal.reason);
      const job: Job = {
        ...options,
        operation,
        args: JSON.stringify(args),
        resolve(json, bytes) {
          signal?.removeEventListener("abort", abort);
          if (!signal?.aborted) resolve(bytes ? { ...JSON.parse(json), bytes } : JSON.parse(json));
        },
        reject,
      };
      function abort(): void {
        reject(signal?.reason);
        // Pairing shares the first worker, as a phone has no memory to spare for a second.
        (operation === "swiss.pair" ? quick : slow).interrupt(job, GRACE_MS);
      }
      signal?.addEventListener("abort", abort);
      if (isLong(operation, options)) held.push(job);
      else quick.add(job);
      releaseHeld();
    });
  }

  void quick.start();
  return { status, call, retry: () => void quick.start() };
}
