import { isOfTeams } from "../../document/competitors";
import type { EventDocument } from "../../document/types";
import { withShortNames } from "./shortNames";

const made = new WeakMap<EventDocument, EventDocument>();

/** The event under its players' short names, to word something from. Never store it. */
export function shortened(event: EventDocument): EventDocument {
  if (!made.has(event)) {
    const players = isOfTeams(event) ? event.players : withShortNames(event.players);
    made.set(event, players === event.players ? event : { ...event, players });
  }
  return made.get(event) ?? event;
}
