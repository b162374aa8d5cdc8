/** What the page may ask of the engine. src/berger/bridge answers. */

import type { ReadonlySignal } from "@preact/signals";

export type Lang = "en" | "ru";

export interface Wording {
  lang: Lang;
  /** 2.5 and 5.25, in place of 2½ and 5¼. */
  decimals?: boolean;
}

export interface Message {
  code: string;
  text: string;
}

/** Each file in operations/ adds its entries: the name, then `{ args; value }`. */
// biome-ignore lint/suspicious/noEmptyInterface: filled by declaration merging
export interface Operations {}

export type Operation = keyof Operations;
export type Args<O extends Operation> = Operations[O]["args"] & Wording;
export type Value<O extends Operation> = Operations[O]["value"];

/** Bad input is an answer. A promise is rejected only when the engine fails or the call is aborted. */
export type Answer<O extends Operation> =
  | { value: Value<O>; bytes?: Uint8Array<ArrayBuffer>; problems?: undefined }
  | { problems: Message[]; value?: undefined };

export interface CallOptions {
  /** The file to read, for the operations that take one. */
  data?: Uint8Array<ArrayBuffer>;
  /** The share done, from 0 to 1. */
  onProgress?: (share: number) => void;
  signal?: AbortSignal;
}

/** "unsupported" is a browser that is too old, or has WebAssembly switched off. */
export type EngineStatus = "idle" | "loading" | "ready" | "failed" | "unsupported";

export interface Engine {
  readonly status: ReadonlySignal<EngineStatus>;
  /** Waits while the engine loads, and through a failure until a retry succeeds. */
  call<O extends Operation>(operation: O, args: Args<O>, options?: CallOptions): Promise<Answer<O>>;
  retry(): void;
}
