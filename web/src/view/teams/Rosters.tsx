import { useState } from "preact/hooks";
import { teamView } from "../../document/teams/view";
import type { PlayerId } from "../../document/types";
import { useEvent } from "../../sync/store";
import { Icon } from "../base/Icon";
import { playerName } from "../base/labels";
import { Card } from "../base/parts";
import { BoardsStepper } from "./BoardsStepper";
import { text } from "./messages";
import { PasteRosters } from "./PasteRosters";
import { TeamDialog } from "./TeamDialog";
import "../players/players.css";

/** The teams with their rosters, and the field that takes more. */
export default function Rosters() {
  const view = teamView(useEvent());
  const [opened, setOpened] = useState<PlayerId | null>(null);
  const isFirst =
    !view.games.length && view.players.every(({ name, members }) => !name.trim() && !members?.length);
  const team = view.players.find(({ id }) => id === opened);
  const t = text();
  return (
    <Card title={t.teams}>
      <div class="size-controls team-size">
        <BoardsStepper view={view} />
      </div>
      {!isFirst && (
        <ol class="plain-list entrants rosters">
          {view.players.map((each, row) => (
            <li key={each.id}>
              <button type="button" onClick={() => setOpened(each.id)}>
                <small>{each.number || row + 1}</small>
                <span>
                  <b class={each.withdrawn ? "withdrawn" : undefined}>{playerName(each, row)}</b>
                  <small>{each.members?.map(({ name }) => name).join("; ") || t.noRoster}</small>
                </span>
                <Icon name="right" />
              </button>
            </li>
          ))}
        </ol>
      )}
      <PasteRosters isFirst={isFirst} />
      {team && <TeamDialog view={view} team={team} onClose={() => setOpened(null)} />}
    </Card>
  );
}
