import { useEvent } from "../../sync/store";
import { DrawCard } from "../schedule/DrawCard";
import { Details } from "./Details";
import { Players } from "./Players";
import { Regulations } from "./Regulations";

export default function Setup() {
  const event = useEvent();
  return (
    <div class="halves">
      <Players event={event} />
      <div class="stack">
        <DrawCard event={event} />
        <Details event={event} />
        <Regulations event={event} />
      </div>
    </div>
  );
}
