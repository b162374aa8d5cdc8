import { useMemo } from "preact/hooks";
import { setPlayer } from "../../document/edits";
import type { Entrant } from "../../document/entrants";
import { birthYear, knownPlayers, offered } from "../../document/known";
import type { PlayerId } from "../../document/types";
import { liveEvents } from "../../sync/library";
import { current, edit } from "../../sync/store";
import "./known.css";

interface Props {
  typed: string;
  /** The player whose name is being typed, if they are in the event already. */
  own?: PlayerId;
  onPick: (entrant: Entrant) => void;
}

/** The players of this device's other events whose names fit what is typed. */
export function KnownNames({ typed, own, onPick }: Props) {
  const { id, event } = current.value;
  const known = useMemo(
    () => knownPlayers(liveEvents().flatMap((each) => (each.id === id ? [] : each.document))),
    [id],
  );
  const present = event.players.filter((player) => player.id !== own);
  const found = offered(known, typed, present);
  if (!found.length) return null;
  return (
    <ul class="plain-list known-names">
      {found.map((entrant, index) => (
        <li key={index}>
          {/* The field keeps the focus, and a phone its keyboard. */}
          <button
            type="button"
            onMouseDown={(press) => press.preventDefault()}
            onClick={() => onPick(entrant)}
          >
            {entrant.name}{" "}
            <small>{[birthYear(entrant), entrant.club, entrant.rating].filter(Boolean).join(" · ")}</small>
          </button>
        </li>
      ))}
    </ul>
  );
}

/** For the name field of a player of the open event. */
export function NamesFor({ player, onDone }: { player: PlayerId; onDone: () => void }) {
  const typed = current.value.event.players.find(({ id }) => id === player)?.name ?? "";
  function pick(entrant: Entrant) {
    edit(setPlayer(player, entrant));
    onDone();
  }
  return <KnownNames typed={typed} own={player} onPick={pick} />;
}
