import { isOfTeams } from "../../document/competitors";
import type { EventDocument } from "../../document/types";
import { edit, openAsNew } from "../../sync/store";
import { optionsOf, Select } from "../base/Field";
import { toast, toastWithUndo } from "../base/toast";
import { text } from "./messages";

/** The one way from players to teams and back. Only names can follow, so all else stays in its own event. */
export function Competitors({ event, onSwitch }: { event: EventDocument; onSwitch: () => void }) {
  const t = text();

  async function choose(kind: "players" | "teams") {
    const { holdsMoreThanNames, restarted, setCompetitors } = await import("../../document/edits/teams");
    onSwitch();
    if (holdsMoreThanNames(event)) {
      openAsNew(restarted({ ...event, info: {} }, kind === "teams"));
      toast(t.restarted);
    } else if (edit(setCompetitors(kind === "teams"))) toastWithUndo(t.switched[kind]);
  }

  return (
    <Select
      label={t.competitors}
      value={isOfTeams(event) ? "teams" : "players"}
      options={optionsOf(t.competitorKinds)}
      onChange={choose}
    />
  );
}
