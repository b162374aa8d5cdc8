/**
 * Answers the plain case without Python, which takes half a minute to arrive on a slow line. These are the
 * only chess rules on the page, and tests/engine/first-answer.test.ts holds them equal to the engine's.
 */

import type { EventDocument } from "../../document/types";
import type { Args, Operation, Value } from "../protocol";
import { reasons } from "./reasons";
import { standings } from "./standings";
import { plainTable, type Table } from "./table";
import { wordsOf } from "./words";

const tables = new WeakMap<EventDocument, Table | null>();

/** What the engine would answer, or undefined if only it can. */
export function firstAnswer<O extends Operation>(operation: O, args: Args<O>): Value<O> | undefined {
  if (operation !== "ranking.standings" && operation !== "ranking.reasons") return undefined;
  const { event, afterRound, workingOf } = args as Args<"ranking.reasons">;
  if (!tables.has(event)) tables.set(event, plainTable(event));
  const table = tables.get(event);
  if (!table || afterRound !== undefined) return undefined;
  const words = wordsOf(args);
  const value =
    operation === "ranking.standings" ? standings(event, table, words) : reasons(table, workingOf, words);
  return value as Value<O>;
}
