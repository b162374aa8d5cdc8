/** A play-off of version 1 names no tie. The engine binds it to the one it settled before any edit here. */

import type { Decision, EventDocument } from "../document/types";
import { isSame } from "../document/values";
import { ask, ENGINE_ERROR } from "./answers";
import { rewrite, sessions } from "./store";

const asked = new WeakSet<EventDocument>();

function withTies(decisions: Decision[] | undefined, bound: Decision[]): Decision[] | undefined {
  const tiesOf = ({ order }: Decision) => bound.find((other) => isSame(other.order, order))?.ties;
  return decisions?.map((decision) => ({ ...decision, ties: decision.ties ?? tiesOf(decision) }));
}

export async function bind(id: string, event: EventDocument): Promise<void> {
  if (asked.has(event)) return;
  asked.add(event);
  const { value, problems } = await ask("ranking.bind", { event });
  if (problems?.[0]?.code === ENGINE_ERROR || !sessions.has(id)) return;
  const bound = value?.decisions ?? [];
  rewrite(id, ({ unbound: _, document, ...saved }) => {
    const { decisions, shelved } = document;
    const aside = Array.isArray(shelved?.decisions) && {
      shelved: { ...shelved, decisions: withTies(shelved.decisions, bound) },
    };
    return { ...saved, document: { ...document, decisions: withTies(decisions, bound), ...aside } };
  });
}
