import { setRegulations } from "../../document/edits";
import type { System } from "../../document/types";
import type { Standings } from "../../engine/operations/ranking";
import type { Message } from "../../engine/protocol";
import { edit } from "../../sync/store";
import { Button } from "../base/Button";
import { Notice } from "../base/Notice";
import { text } from "./rareMessages";

/** The question stands in for the warning of a guessed system. */
const isNotAsked = ({ code }: Message) => !code.startsWith("guessed-");

/** What the engine warns of, and what it must ask, before the places can be trusted. */
export default function Cautions({
  standings,
  onSettings,
}: {
  standings: Standings;
  onSettings: () => void;
}) {
  const t = text();
  const answer = (system: System, label: string) => (
    <Button onClick={() => edit(setRegulations({ system, system_inferred: false }))}>{label}</Button>
  );
  return (
    <>
      {standings.askSystem && (
        <Notice kind="warning" actions={[answer("round-robin", t.roundRobin), answer("swiss", t.swiss)]}>
          {t.askSystem}
        </Notice>
      )}
      {standings.askTiebreaks && (
        <Notice kind="warning" actions={<Button onClick={onSettings}>{t.chooseTiebreaks}</Button>}>
          {t.askTiebreaks}
        </Notice>
      )}
      {standings.warnings.filter(isNotAsked).map(({ code, text: warning }) => (
        <Notice
          key={warning}
          kind="warning"
          actions={code === "tiebreak-dropped-unrated" && <Button onClick={onSettings}>{t.setRating}</Button>}
        >
          {warning}
        </Notice>
      ))}
    </>
  );
}
