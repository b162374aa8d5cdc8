/** The edits of the list of teams and of their rosters. */

import { type Entrant, withEntrants } from "../entrants";
import { newPlayerId } from "../ids";
import { withRoundsFitted } from "../swiss";
import type { TeamRow, TeamView } from "../teams/view";
import type { Player, PlayerId } from "../types";
import { type Intent, revision } from ".";

export interface Roster {
  name: string;
  members: Entrant[];
}

function withIds(entrants: Entrant[]): Player[] {
  const first = newPlayerId();
  return entrants.map((entrant, index) => ({ ...entrant, id: first + index, number: undefined }));
}

const changeMembers = (team: PlayerId, change: (members: Player[]) => Player[]): Intent =>
  revision(
    "roster",
    (view: TeamView) => ({
      ...view,
      players: view.players.map((row) =>
        row.id === team ? { ...row, members: change(row.members ?? []) } : row,
      ),
    }),
    team,
  );

export const addMembers = (team: PlayerId, entrants: Entrant[]): Intent =>
  changeMembers(team, (members) => [...members, ...withIds(entrants)]);

export const setMember = (team: PlayerId, id: PlayerId, fields: Partial<Player>): Intent =>
  changeMembers(team, (members) => members.map((each) => (each.id === id ? { ...each, ...fields } : each)));

export const dropMember = (team: PlayerId, id: PlayerId): Intent =>
  changeMembers(team, (members) => members.filter((each) => each.id !== id));

export const raiseMember = (team: PlayerId, id: PlayerId): Intent =>
  changeMembers(team, (members) => {
    const place = members.findIndex((each) => each.id === id);
    const swapped = members.slice(place - 1, place + 1).reverse();
    return place > 0 ? [...members.slice(0, place - 1), ...swapped, ...members.slice(place + 1)] : members;
  });

const namedAs = (one: { name: string }) => (other: { name: string }) =>
  one.name.trim().toLowerCase() === other.name.trim().toLowerCase();

/** A team that is on the list already gets the players whom it lacks. The others are added. */
export const addTeams = (rosters: Roster[]): Intent =>
  revision(
    "add-teams",
    (view: TeamView) => {
      const players = view.players.map((team): TeamRow => {
        const { members = [] } = team;
        const more = rosters.filter(namedAs(team)).flatMap((roster) => roster.members);
        return {
          ...team,
          members: [...members, ...withIds(more.filter((entrant) => !members.some(namedAs(entrant))))],
        };
      });
      const newcomers = rosters.filter((roster) => !players.some(namedAs(roster)));
      const unnamed = players.filter(({ name }) => !name.trim());
      const entrants = newcomers.map(({ name, members }) => ({ name, members: withIds(members) }));
      const entered = withEntrants({ ...view, players }, entrants, unnamed.length === entrants.length);
      return withRoundsFitted(view, entered);
    },
    rosters.length,
  );
