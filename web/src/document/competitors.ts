/** Who competes in an event: its players, or its teams in their place. */

import type { Patch } from "./edits/patch";
import type { EventDocument, Scoring } from "./types";

interface TeamCode {
  view: (event: EventDocument) => EventDocument;
  whole: (view: EventDocument) => EventDocument;
  listing: (event: EventDocument, patch: Patch) => "done" | "hidden" | undefined;
  faults: (event: EventDocument, scoring?: Scoring) => number;
}

/** teams/view.ts fills it in when it is loaded, which an individual event never asks for. */
export const teamCode: Partial<TeamCode> = {};

export const isOfTeams = ({ regulations }: EventDocument): boolean => Boolean(regulations.teams);

/** Of a team event, the view whose players are the teams and whose games are the matches. */
export const competitors = (event: EventDocument): EventDocument => teamCode.view?.(event) ?? event;

/** The document as it is stored, with whatever was changed in that view. */
export const stored = (event: EventDocument): EventDocument => teamCode.whole?.(event) ?? event;
