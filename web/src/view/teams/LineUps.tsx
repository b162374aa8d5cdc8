import { setLineUp } from "../../document/edits/teams";
import { boardsOf, hasBoardResults, membersOf } from "../../document/teams/lineUps";
import type { MatchRow, TeamView } from "../../document/teams/view";
import type { PlayerId } from "../../document/types";
import { isSame } from "../../document/values";
import { edit } from "../../sync/store";
import { Check } from "../base/inputs";
import { playerNames } from "../base/labels";
import { Notice } from "../base/Notice";
import { text } from "./messages";
import { memberNames } from "./names";

interface LineUpsProps {
  view: TeamView;
  match: MatchRow;
  /** The match in words, for the history. */
  about: string;
  isOpen: boolean;
}

export function LineUps({ view, match, about, isOpen }: LineUpsProps) {
  const boards = boardsOf(view, match);
  const [teams, names] = [playerNames(view), memberNames(view)];
  const t = text();

  function column(team: PlayerId, side: number) {
    const roster = membersOf(view, team).map(({ id }) => id);
    const seated = boards.map(({ seats }) => seats[side] ?? null);
    const name = teams.get(team) ?? "";
    const set = (players: (PlayerId | null)[]) => edit(setLineUp(match, team, players, about));
    // Whoever sat on another board changes places with the one who sat here.
    const seat = (at: number, player: PlayerId | null) =>
      set(
        seated.map((old, index) =>
          index === at ? player : old === player && old !== null ? (seated[at] ?? null) : old,
        ),
      );
    // When somebody rests, the others move up and the next of the roster comes in.
    const rest = (player: PlayerId, plays: boolean) => {
      const others = roster.filter((id) => id !== player && seated.includes(id));
      const next = roster.find((id) => id !== player && !seated.includes(id));
      const chosen = plays ? [...others.slice(0, boards.length - 1), player] : [...others, next];
      set(roster.filter((id) => chosen.includes(id)));
    };
    const present = seated.filter((id) => id !== null);
    const isInOrder = isSame(
      present,
      roster.filter((id) => present.includes(id)),
    );
    return (
      <section key={team} class="stack">
        <h3>{name}</h3>
        {boards.map(({ number }, index) => (
          <label key={index} class="seat">
            <small>{number}</small>
            <select
              class="input"
              aria-label={t.seat(number, name)}
              value={seated[index] ?? ""}
              onChange={({ currentTarget: { value } }) => seat(index, value ? Number(value) : null)}
            >
              {roster.map((id) => (
                <option key={id} value={id}>
                  {names.get(id)}
                </option>
              ))}
              <option value="">{t.empty}</option>
            </select>
          </label>
        ))}
        {roster.length > boards.length && !hasBoardResults(match) && (
          <fieldset class="playing">
            <legend class="muted">{t.plays}</legend>
            {roster.map((id) => (
              <Check
                key={id}
                label={names.get(id) ?? ""}
                value={seated.includes(id)}
                onChange={(plays) => rest(id, plays)}
              />
            ))}
          </fieldset>
        )}
        {!isInOrder && <Notice kind="warning">{t.outOfOrder}</Notice>}
      </section>
    );
  }

  return (
    <details open={isOpen || undefined}>
      <summary>{t.lineUps}</summary>
      <div class="line-ups">{[match.first, match.second].map(column)}</div>
    </details>
  );
}
