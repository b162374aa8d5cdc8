import { isOfTeams } from "../../document/competitors";
import { setSystem } from "../../document/edits/swiss";
import { isSwiss } from "../../sync/standings";
import { edit, useCompetitors } from "../../sync/store";
import { lazy } from "../base/lazy";
import { DrawCard } from "../schedule/DrawCard";
import { PairingCard } from "../swiss/PairingCard";
import { SystemChoice } from "../swiss/SystemChoice";
import { Details } from "./Details";
import { Players } from "./Players";
import { Regulations } from "./Regulations";

const Rosters = lazy(() => import("../teams/Rosters"));

export default function Setup() {
  const event = useCompetitors();
  return (
    <div class="halves">
      {isOfTeams(event) ? <Rosters /> : <Players event={event} />}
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
