import { setBye } from "../../document/edits/swiss";
import { byesIn } from "../../document/swiss";
import type { ByeKind, EventDocument, PlayerId } from "../../document/types";
import { edit } from "../../sync/store";
import { playerNames } from "../base/labels";
import { noteCorrection } from "./correction";
import { text } from "./messages";
import "./swiss.css";

/** Whoever has no game in a paired round, the odd-field bye first. Those who have left are not listed. */
export function sittingOut(event: EventDocument, round: number): [PlayerId, ByeKind][] {
  const byes = byesIn(event, round);
  const seated = new Set(
    event.games.flatMap((game) => (game.round === round ? [game.first, game.second] : [])),
  );
  return event.players
    .filter(({ id, withdrawn }) => !seated.has(id) && (byes.has(id) || !withdrawn))
    .map(({ id }): [PlayerId, ByeKind] => [id, byes.get(id) ?? "zero-bye"])
    .sort(([, one], [, other]) => Number(other === "pairing-bye") - Number(one === "pairing-bye"));
}

export function byeWords(): Record<ByeKind, string> {
  const { withdrawn: _, ...asked } = text().attendances;
  return { "pairing-bye": text().pairingBye, ...asked };
}

/** The byes of a paired round, each of which can be corrected. */
export function Byes({ event, round }: { event: EventDocument; round: number }) {
  const names = playerNames(event);
  const correct = (player: PlayerId, outcome: ByeKind) =>
    edit(setBye(player, round, outcome)) && noteCorrection(round);
  const rows = sittingOut(event, round);
  if (!rows.length) return null;
  return (
    <ul class="plain-list attendance">
      {rows.map(([player, outcome]) => (
        <li key={player}>
          <span>{names.get(player)}</span>
          <select
            class="input"
            aria-label={text().absence(names.get(player) ?? "")}
            value={outcome}
            onChange={({ currentTarget }) => correct(player, currentTarget.value as ByeKind)}
          >
            {Object.entries(byeWords()).map(([value, words]) => (
              <option key={value} value={value}>
                {words}
              </option>
            ))}
          </select>
        </li>
      ))}
    </ul>
  );
}
