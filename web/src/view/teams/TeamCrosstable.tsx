import { useState } from "preact/hooks";
import { setPlayer } from "../../document/edits";
import { cyclesOf } from "../../document/event";
import { type Meeting, meetingKey, resultFor } from "../../document/games";
import type { TeamView } from "../../document/teams/view";
import type { Game, PlayerId } from "../../document/types";
import type { Standings } from "../../engine/operations/ranking";
import { edit } from "../../sync/store";
import { cellSign, playerName, pointsText } from "../base/labels";
import { common } from "../base/messages";
import { Explanation } from "../explanation";
import { type Asking, isWinner } from "../standings/StandingsTable";
import { text as table } from "../table/messages";
import { BoardsStepper } from "./BoardsStepper";
import MatchDialog from "./MatchDialog";
import { text } from "./messages";

const STEPS: Record<string, [number, number]> = {
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
};

/** The team's own game points, and how the cell looks. */
function cellOf(match: Game | undefined, team: PlayerId, isImposed: boolean): [string, string] {
  if (!match?.points)
    return match ? [cellSign(resultFor(match, team)), isImposed ? "imposed" : "rare"] : ["", "open"];
  const [own = 0, other = 0] = match.first === team ? match.points : [...match.points].reverse();
  if (match.result === "*") return [pointsText(own), "under-way"];
  return [pointsText(own), own > other ? "win" : own < other ? "loss" : "draw"];
}

/** A cell holds the game points of its row's team. A tap, or a typed digit, opens the match. */
export default function TeamCrosstable({
  event,
  standings,
}: {
  event: TeamView;
  standings: Standings | undefined;
}) {
  const [opened, setOpened] = useState<{ meeting: Meeting; typed?: string } | null>(null);
  const [asking, setAsking] = useState<Asking | null>(null);
  const [tabStop, setTabStop] = useState("0 1 1");
  const teams = event.players;
  const names = teams.map(playerName);
  const cycles = Array.from({ length: cyclesOf(event) }, (_, index) => index + 1);
  const imposed = new Map<string, Game>(standings?.forfeited.map((match) => [meetingKey(match), match]));
  const matches = new Map(event.games.map((match) => [meetingKey(match), match]));
  const ranked = new Map(standings?.rows.map((row) => [row.id, row]));
  const shown = Math.max(0, standings?.columns.findIndex(({ amongTied }) => !amongTied) ?? 0);
  const firstRow = tabStop
    .split(" ")
    .map(Number)
    .slice(0, 2)
    .every((at) => at < teams.length)
    ? tabStop
    : "0 1 1";

  function onKeyDown(press: KeyboardEvent, meeting: Meeting, row: number, column: number) {
    if (press.ctrlKey || press.metaKey || press.altKey) return;
    const [down, right] = STEPS[press.key] ?? [0, 0];
    if (!down && !right && !/^[\d½]$/.test(press.key)) return;
    press.preventDefault();
    if (!down && !right) return setOpened({ meeting, typed: press.key });
    const cell = (far: number) =>
      document.querySelector<HTMLElement>(
        `[data-cell="${row + far * down} ${column + far * right} ${meeting.cycle}"]`,
      );
    (cell(1) ?? cell(2))?.focus();
  }

  function cell(row: number, column: number, cycle: number) {
    const meeting = { first: teams[row]?.id ?? 0, second: teams[column]?.id ?? 0, cycle };
    const forfeit = imposed.get(meetingKey(meeting));
    const [sign, look] = cellOf(forfeit ?? matches.get(meetingKey(meeting)), meeting.first, Boolean(forfeit));
    const isStruck = [meeting.first, meeting.second].some((id) => ranked.get(id)?.rank === null);
    const place = `${row} ${column} ${cycle}`;
    return (
      <td key={place} class={cycle > 1 ? "later" : undefined}>
        <button
          type="button"
          class={isStruck ? "struck" : look}
          data-cell={place}
          tabIndex={place === firstRow ? 0 : -1}
          aria-label={`${names[row]} — ${names[column]}${cycles.length > 1 ? `, ${common().cycle(cycle)}` : ""}: ${sign || common().results["*"]}${look === "under-way" ? `, ${text().underWay}` : ""}`}
          onFocus={() => setTabStop(place)}
          onClick={() => setOpened({ meeting })}
          onKeyDown={(press) => onKeyDown(press, meeting, row, column)}
        >
          {sign}
        </button>
      </td>
    );
  }

  return (
    <>
      <div class="size-controls team-size no-print">
        <BoardsStepper view={event} />
      </div>
      <div class="crosstable-frame" data-wide={teams.length * cycles.length > 5 || undefined}>
        <table class="crosstable of-teams">
          <thead>
            <tr>
              <th scope="col" class="name">
                {common().player}
              </th>
              {teams.map(({ id, number }, column) => (
                <th key={id} scope="col" colSpan={cycles.length} title={names[column]}>
                  {number || column + 1}
                </th>
              ))}
              <th scope="col" class="points">
                {standings?.pointsHeader ?? common().points}
              </th>
              <th scope="col" class="figure" title={standings?.columns[shown]?.name}>
                {standings?.columns[shown]?.header ?? "…"}
              </th>
              <th scope="col" class="place">
                {common().place}
              </th>
            </tr>
          </thead>
          <tbody>
            {teams.map(({ id, name, number, withdrawn }, row) => {
              const standing = ranked.get(id);
              const figures = [standing?.points, standing?.figures[shown], standing?.place];
              return (
                <tr
                  key={id}
                  class={standing && standings && isWinner(standing, standings) ? "winner" : undefined}
                >
                  <th scope="row" class="name">
                    <div>
                      <small>{number || row + 1}</small>
                      <span class={withdrawn ? "withdrawn" : name.trim() ? undefined : "unnamed"}>
                        {names[row]}
                      </span>
                      <input
                        data-undoable
                        value={name}
                        placeholder={names[row]}
                        aria-label={table().nameOf(number || row + 1)}
                        autocomplete="off"
                        onInput={({ currentTarget }) =>
                          edit(setPlayer(id, { name: currentTarget.value }), `name ${id}`)
                        }
                        onKeyDown={({ key, currentTarget }) =>
                          key === "Enter" &&
                          currentTarget.closest("tr")?.nextElementSibling?.querySelector("input")?.focus()
                        }
                      />
                    </div>
                  </th>
                  {teams.map((other, column) =>
                    column === row ? (
                      <td key={other.id} class="diagonal" colSpan={cycles.length} />
                    ) : (
                      cycles.map((cycle) => cell(row, column, cycle))
                    ),
                  )}
                  {["points", "figure", "place"].map((kind, index) => (
                    // biome-ignore lint/a11y/useKeyWithClickEvents: the standings give the same by keyboard
                    <td
                      key={kind}
                      class={kind}
                      data-player={id}
                      onClick={() => setAsking({ player: id, figure: index && shown + 1 })}
                    >
                      {figures[index]}
                    </td>
                  ))}
                </tr>
              );
            })}
          </tbody>
        </table>
      </div>
      <p class="active-game muted no-print">{table().hint}</p>
      {opened && <MatchDialog {...opened} onClose={() => setOpened(null)} />}
      {asking && <Explanation event={event} {...asking} onClose={() => setAsking(null)} />}
    </>
  );
}
