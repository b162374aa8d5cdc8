/** A tab and a service worker may be of different releases, so these messages never change. */
export type FromPage =
  /** The worker answers with its own version, on the port that comes with the message. */
  { kind: "hello"; version: string } | { kind: "take-over" };
