import { type Absence, setBye } from "../../document/edits/swiss";
import { byesIn } from "../../document/swiss";
import type { ByeKind, EventDocument, PlayerId } from "../../document/types";
import { edit } from "../../sync/store";
import { playerNames } from "../base/labels";
import { AbsenceSelect } from "./AbsenceSelect";
import { noteCorrection } from "./correction";
import { text } from "./messages";
import "./swiss.css";

/** Whoever has no game in a paired round, the odd-field bye first. Those who have left come last. */
export function sittingOut(event: EventDocument, round: number): [PlayerId, Absence][] {
  const byes = byesIn(event, round);
  const seated = new Set(
    event.games.flatMap((game) => (game.round === round ? [game.first, game.second] : [])),
  );
  const order = Object.keys(text().absences);
  return event.players
    .filter(({ id }) => !seated.has(id))
    .map(({ id, withdrawn }): [PlayerId, Absence] => [
      id,
      byes.get(id) ?? (withdrawn ? "withdrawn" : "zero-bye"),
    ])
    .sort(([, one], [, other]) => order.indexOf(one) - order.indexOf(other));
}

/** The byes of a paired round, each of which can be corrected. */
export function Byes({ event, round }: { event: EventDocument; round: number }) {
  const names = playerNames(event);
  const correct = (player: PlayerId, outcome: ByeKind) =>
    edit(setBye(player, round, outcome)) && noteCorrection(round);
  const rows = sittingOut(event, round).filter(([, absence]) => absence !== "withdrawn");
  if (!rows.length) return null;
  const isByeGiven = rows.some(([, absence]) => absence === "pairing-bye");
  return (
    <ul class="plain-list attendance">
      {rows.map(([player, outcome]) => (
        <li key={player}>
          <span>{names.get(player)}</span>
          <AbsenceSelect
            name={names.get(player) ?? ""}
            value={outcome}
            // A round has one odd-field bye.
            without={isByeGiven ? ["withdrawn", "pairing-bye"] : ["withdrawn"]}
            onChange={(chosen) => correct(player, chosen as ByeKind)}
          />
        </li>
      ))}
    </ul>
  );
}
