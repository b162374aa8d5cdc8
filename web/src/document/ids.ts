/** Ids that two devices can make at the same moment. Over plain HTTP there is no crypto.randomUUID. */

import type { PlayerId } from "./types";

/** Above the ids that files and blank tables count from 1. */
const FIRST_DRAWN_ID = 2 ** 20;
const DRAWN_IDS = 2 ** 31 - 2 * FIRST_DRAWN_ID;

const random = (): number => crypto.getRandomValues(new Uint32Array(1))[0] ?? 0;

export const newId = (): string => random().toString(36) + random().toString(36);

/** The first of a run of ids: players who are added together count on from it, which keeps a link short. */
export const newPlayerId = (): PlayerId => FIRST_DRAWN_ID + (random() % DRAWN_IDS);
