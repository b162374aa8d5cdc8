import { isOfTeams } from "../../document/competitors";
import { setSystem } from "../../document/edits/swiss";
import { isSwiss } from "../../sync/standings";
import { edit, useCompetitors } from "../../sync/store";
import { teams } from "../base/teamViews";
import { DrawCard } from "../schedule/DrawCard";
import { PairingCard } from "../swiss/PairingCard";
import { SystemChoice } from "../swiss/SystemChoice";
import { Details } from "./Details";
import { Players } from "./Players";
import { Regulations } from "./Regulations";

export default function Setup() {
  const event = useCompetitors();
  return (
    <div class="halves">
      {isOfTeams(event) ? <teams.Rosters /> : <Players event={event} />}
      <div class="stack">
        {!event.games.length && !event.totals?.length && (
          <SystemChoice
            players={event.players.length}
            chosen={isSwiss.value ? "swiss" : "round-robin"}
            onChoose={(system) => edit(setSystem(system))}
          />
        )}
        {isSwiss.value ? <PairingCard event={event} /> : <DrawCard event={event} />}
        <Details event={event} />
        <Regulations event={event} />
      </div>
    </div>
  );
}
