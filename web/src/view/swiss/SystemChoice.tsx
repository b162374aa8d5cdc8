import { useState } from "preact/hooks";
import { blankEvent } from "../../document/event";
import { MAX_ROUND_ROBIN_PLAYERS, MIN_PLAYERS } from "../../document/shape";
import { suggestedRounds, suggestedSystem, withSystem } from "../../document/swiss";
import type { System } from "../../document/types";
import { openAsNew } from "../../sync/store";
import { Button } from "../base/Button";
import { Dialog } from "../base/Dialog";
import { navigate } from "../base/route";
import { Stepper } from "../base/Stepper";
import { text } from "./messages";
import "./swiss.css";

interface SystemChoiceProps {
  players: number;
  chosen?: System;
  onChoose: (system: System) => void;
}

export function SystemChoice({ players, chosen, onChoose }: SystemChoiceProps) {
  const t = text();
  const rounds = { "round-robin": players - 1 + (players % 2), swiss: suggestedRounds(players) };
  return (
    <fieldset class="systems" aria-label={t.system}>
      {(["round-robin", "swiss"] as const).map((system) => (
        <Button
          key={system}
          aria-pressed={chosen && chosen === system}
          onClick={() => chosen === system || onChoose(system)}
        >
          <b>{t.systems[system]}</b>
          <small>{t.systemHints[system](rounds[system])}</small>
          {system === suggestedSystem(players) && <span class="badge good">{t.suggested}</span>}
        </Button>
      ))}
    </fieldset>
  );
}

/** The one question that a new event asks. */
export function NewEvent({ onClose }: { onClose: () => void }) {
  const [players, setPlayers] = useState(blankEvent().players.length);
  const t = text();

  function create(system: System) {
    onClose();
    openAsNew(withSystem(blankEvent(players), system));
    navigate(system === "swiss" ? "players" : "");
  }

  return (
    <Dialog title={t.newEvent} onClose={onClose}>
      <Stepper
        label={t.players}
        value={players}
        min={MIN_PLAYERS}
        max={MAX_ROUND_ROBIN_PLAYERS}
        onChange={setPlayers}
      />
      <SystemChoice players={players} onChoose={create} />
      <p class="muted">{t.forTeams}</p>
    </Dialog>
  );
}
