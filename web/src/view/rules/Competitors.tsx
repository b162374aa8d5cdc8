import { isOfTeams } from "../../document/competitors";
import type { EventDocument } from "../../document/types";
import { edit, openAsNew } from "../../sync/store";
import { catalogue } from "../base/catalogue";
import { optionsOf, Select } from "../base/Field";
import { toast, toastWithUndo } from "../base/toast";

const text = catalogue({
  en: {
    label: "Who competes",
    kinds: { players: "Players", teams: "Teams" },
    switched: {
      players: "The rows are now players.",
      teams: "The rows are now teams. Tap a cell to enter a match score.",
    },
    anew: "A new table is open. The earlier one is in My events.",
  },
  ru: {
    label: "Вид турнира",
    kinds: { players: "Личный", teams: "Командный" },
    switched: {
      players: "Теперь в строках участники.",
      teams: "Теперь в строках команды. Нажмите на клетку, чтобы ввести счёт матча.",
    },
    anew: "Открыта новая таблица. Прежняя осталась в разделе «Турниры».",
  },
});

/** The one way from players to teams and back. Only names can follow, so all else stays in its own event. */
export function Competitors({ event, onSwitch }: { event: EventDocument; onSwitch: () => void }) {
  const t = text();

  async function choose(kind: "players" | "teams") {
    const { holdsMoreThanNames, restarted, setCompetitors } = await import("../../document/edits/teams");
    onSwitch();
    if (holdsMoreThanNames(event)) {
      openAsNew(restarted({ ...event, info: {} }, kind === "teams"));
      toast(t.anew);
    } else if (edit(setCompetitors(kind === "teams"))) toastWithUndo(t.switched[kind]);
  }

  return (
    <Select
      label={t.label}
      value={isOfTeams(event) ? "teams" : "players"}
      options={optionsOf(t.kinds)}
      onChange={choose}
    />
  );
}
