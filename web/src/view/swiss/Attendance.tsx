import { useState } from "preact/hooks";
import { type Attendance, setAttendance } from "../../document/edits/swiss";
import { byesIn } from "../../document/swiss";
import type { EventDocument, Player, PlayerId } from "../../document/types";
import { language } from "../../sync/language";
import { edit } from "../../sync/store";
import { Button } from "../base/Button";
import { Check } from "../base/inputs";
import { playerNames } from "../base/labels";
import { matcher, Search } from "../base/Search";
import { AbsenceSelect } from "./AbsenceSelect";
import { text } from "./messages";
import "./swiss.css";

const SEARCH_ABOVE_PLAYERS = 12;

/** Who plays in a round that is not paired yet. Before round 1 this is the check-in. */
export function WhoPlays({ event, round, isOpen }: { event: EventDocument; round: number; isOpen: boolean }) {
  const [sought, setSought] = useState("");
  const byes = byesIn(event, round);
  const names = playerNames(event);
  const nameOf = ({ id }: Player) => names.get(id) ?? "";
  const t = text();

  function attendanceOf({ id, withdrawn }: Player): Attendance {
    const bye = byes.get(id);
    return withdrawn ? "withdrawn" : bye && bye !== "pairing-bye" ? bye : "plays";
  }

  const set = (players: PlayerId[], wanted: Attendance) => edit(setAttendance(players, round, wanted));
  // Whoever has not come for round 1 must not be paired in round 2 either.
  const absent = round === 1 ? "withdrawn" : "zero-bye";
  const those = (wanted: Attendance) =>
    event.players.flatMap((p) => (attendanceOf(p) === wanted ? p.id : []));
  const present = those("plays");
  const matches = matcher(sought);
  const { compare } = new Intl.Collator(language.value, { numeric: true });
  const found = event.players
    .filter((player) => matches(nameOf(player)))
    .sort((one, other) => compare(nameOf(one), nameOf(other)));

  function row(player: Player) {
    const [attendance, name] = [attendanceOf(player), nameOf(player)];
    const choose = (wanted: Attendance) => set([player.id], wanted);
    return (
      <li key={player.id}>
        <Check
          label={name}
          value={attendance === "plays"}
          onChange={(plays) => choose(plays ? "plays" : absent)}
        />
        {attendance !== "plays" && (
          <AbsenceSelect name={name} value={attendance} without={["pairing-bye"]} onChange={choose} />
        )}
      </li>
    );
  }

  return (
    <details open={isOpen}>
      <summary>
        {round === 1 ? t.checkIn : t.whoPlays}: {t.present(present.length, event.players.length)}
      </summary>
      <div class="stack">
        <div class="row">
          {round === 1 && (
            <Button
              onClick={() => (present.length ? set(present, "withdrawn") : set(those("withdrawn"), "plays"))}
            >
              {present.length ? t.tickNone : t.tickAll}
            </Button>
          )}
          <a class="button" href="#/players">
            {t.lateEntrant}
          </a>
        </div>
        {event.players.length > SEARCH_ABOVE_PLAYERS && (
          <Search value={sought} isFruitless={!found.length} onChange={setSought} />
        )}
        <ul class="plain-list attendance">{found.map(row)}</ul>
      </div>
    </details>
  );
}
