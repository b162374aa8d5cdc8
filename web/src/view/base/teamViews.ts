import type { ComponentChildren, ComponentType } from "preact";
import type { Meeting } from "../../document/games";
import type { EventDocument, Game } from "../../document/types";
import type { Standings } from "../../engine/operations/ranking";

interface TeamViews {
  /** Draws its children once the others are there. The shell fills this one in. */
  Loaded: ComponentType<{ children: ComponentChildren }>;
  Crosstable: ComponentType<{ event: EventDocument; standings: Standings | undefined }>;
  BoardPrizes: ComponentType<{ event: EventDocument; standings: Standings }>;
  Matches: ComponentType<{ event: EventDocument; games: Game[]; namesRounds?: boolean }>;
  MatchDialog: ComponentType<{ meeting: Meeting; onClose: () => void }>;
  Rosters: ComponentType;
  Settings: ComponentType;
  tabName: () => string;
}

/** What the shared views show in a team event. view/teams fills it in before such an event is drawn. */
export const teams = {} as TeamViews;
