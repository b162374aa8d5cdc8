import { setSystem } from "../../document/edits/swiss";
import { isSwiss } from "../../sync/standings";
import { edit, useEvent } from "../../sync/store";
import { DrawCard } from "../schedule/DrawCard";
import { PairingCard } from "../swiss/PairingCard";
import { SystemChoice } from "../swiss/SystemChoice";
import { Details } from "./Details";
import { Players } from "./Players";
import { Regulations } from "./Regulations";

export default function Setup() {
  const event = useEvent();
  return (
    <div class="halves">
      <Players event={event} />
      <div class="stack">
        {!event.games.length && !event.totals?.length && !event.regulations.teams && (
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
