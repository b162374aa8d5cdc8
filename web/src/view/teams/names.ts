import type { TeamView } from "../../document/teams/view";
import type { PlayerId } from "../../document/types";
import { text } from "./messages";

/** Of the players of all teams. */
export const memberNames = ({ players: teams }: TeamView): Map<PlayerId, string> =>
  new Map(
    teams.flatMap(({ members = [] }) =>
      members.map(({ id, name }, place) => [id, name.trim() || text().unnamed(place + 1)]),
    ),
  );
