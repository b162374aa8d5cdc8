import { signal } from "@preact/signals";
import type { PlayerId } from "../../document/types";

export interface Naming {
  player: PlayerId;
  field: HTMLElement;
}

/** The name that is being typed in a table. */
export const naming = signal<Naming | null>(null);
