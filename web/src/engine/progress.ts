import { signal } from "@preact/signals";

/** How much of the engine's files has come, from 0 to 1, or null while nothing is being fetched. */
export const downloaded = signal<number | null>(null);
